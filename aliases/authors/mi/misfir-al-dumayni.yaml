id: misfir-al-dumayni
name:
  ar: مسفر الدميني
  en: Misfir al-Dumayni
died: 1436
prominence: 1
ids:
  shamela: 1004
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
