name: Logging Game
uuid: 1574486f-0d06-4ced-bc8c-0d975ec17e43
author: David Stolp
source: CodeChef
validator_flags: case_sensitive
