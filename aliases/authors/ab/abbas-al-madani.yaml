id: abbas-al-madani
name:
  ar: عباس المدني
  en: Abbas al-Madani
died: 1346
prominence: 1
school: shafii
aliases:
  full:
    - عباس بن محمد بن أحمد بن رضوان
ids:
  shamela: 1171
  openiti: 1346CabbasIbnMuhammadMadani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
