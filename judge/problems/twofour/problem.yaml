name: TwoFour
uuid: 47c6b962-bd5e-4d2e-bc4d-8118568ca325
source: USACO
validator_flags: case_sensitive
