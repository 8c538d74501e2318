id: ibn-amira-al-dabbi
name:
  ar: ابن عميرة الضبي
  en: Ibn Amira al-Dabbi
died: 599
prominence: 2
aliases:
  full:
    - أحمد بن يحيى بن أحمد بن عميرة
  kunya:
    - أبو جعفر
  nisba:
    - الضبي
    - الأندلسي
ids:
  shamela: 1172
  openiti: 0599IbnYahyaDabbi
  wikidata: Q6537177
  tdv: dabbi-ahmed-b-yahya
sources:
  - work: kahhala
    at: 2/200
    for:
      - name
      - died
  - work: tdv
    at: dabbi-ahmed-b-yahya
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
