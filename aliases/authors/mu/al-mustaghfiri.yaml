id: al-mustaghfiri
name:
  ar: المستغفري
  en: al-Mustaghfiri
born: 350
died: 432
prominence: 2
regions:
  - central-asia
aliases:
  full:
    - جعفر بن محمد بن المعتز بن محمد بن المستغفر
  kunya:
    - أبو العباس
  nisba:
    - النسفي
ids:
  shamela: 1834
  openiti: 0432Mustaghfiri
  tdv: mustagfiri
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
