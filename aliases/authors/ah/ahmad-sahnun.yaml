id: ahmad-sahnun
name:
  ar: أحمد سحنون
  en: Ahmad Sahnun
died: 1424
prominence: 1
regions:
  - maghrib
ids:
  shamela: 2541
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
