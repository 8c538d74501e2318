id: muhammad-imara
name:
  ar: محمد عمارة
  en: Muhammad Imara
  translit: Muḥammad ʻImārah
born: 1350
died: 1441
prominence: 3
fields:
  - thinker
regions:
  - egypt
ids:
  shamela: 1188
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
