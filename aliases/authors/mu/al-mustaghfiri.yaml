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
  - work: kahhala
    at: 3/150
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/253
    for:
      - name
      - born
      - died
  - work: tdv
    at: mustagfiri
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
