add_library(foregone_base OBJECT)
foregone_add_folders(foregone_base .)
