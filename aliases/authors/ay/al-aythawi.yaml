id: al-aythawi
name:
  ar: العيثاوي
  en: al-Aythawi
died: 801
prominence: 1
school: shafii
ids:
  shamela: 3100
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
