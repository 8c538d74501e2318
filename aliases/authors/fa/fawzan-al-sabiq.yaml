id: fawzan-al-sabiq
name:
  ar: فوزان السابق
  en: Fawzan al-Sabiq
died: 1373
prominence: 1
ids:
  shamela: 1536
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
