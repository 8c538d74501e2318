id: midhat-al-farraj
name:
  ar: مدحت آل فراج
  en: Midhat Al Farraj
died: 1435
prominence: 1
ids:
  shamela: 2716
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
