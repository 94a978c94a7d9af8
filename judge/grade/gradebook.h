// A class's grades, as files and as text.
#pragma once

#include "judge/grade/grade.h"

namespace fg {

/// Fails unless the folder is new, empty or an earlier gradebook, so that no other file can be overwritten.
void require_gradebook_folder(const std::string& folder);

/// Writes grades.csv, and a report for each student.
void write_gradebook(const Exam& exam, std::span<const Grade> grades, const std::string& folder);

/// Writes each student's smallest failing input.
void save_failing_inputs(std::span<const Grade> grades, const std::string& folder);

/// A line for each student.
void write_grades_text(const Exam& exam, std::span<const Grade> grades, Output& out);
void write_grades_json(const Exam& exam, std::span<const Grade> grades, Output& out);

}  // namespace fg
