id: ibrahim-al-dasuqi
name:
  ar: إبراهيم الدسوقي
  en: Ibrahim al-Dasuqi
  translit: Ibrāhīm al-Dasūqī
born: 633
died: 676
prominence: 3
school: shafii
fields:
  - sufi
regions:
  - egypt
aliases:
  full:
    - إبراهيم بن أبي المجد بن قريش
  laqab:
    - برهان الدين
  nisba:
    - الدسوقي
ids:
  tdv: desuki-ibrahim-b-abdulaziz
sources:
  - work: kahhala
    at: 1/79
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: desuki-ibrahim-b-abdulaziz
    for:
      - name
      - died
review:
  status: model-labelled
