id: mustafa-muslim
name:
  ar: مصطفى مسلم
  en: Mustafa Muslim
died: 1442
prominence: 2
ids:
  shamela: 1491
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
