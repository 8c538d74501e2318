id: stanley-hyman
name:
  ar: ستانلي هايمن
  en: Stanley Hyman
died: 1390
prominence: 1
regions:
  - americas
aliases:
  exonym:
    - Stanley Hyman
ids:
  shamela: 881
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
