id: ibn-muyassar
name:
  ar: ابن ميسر
  en: Ibn Muyassar
  translit: Ibn Muyassar
died: 677
prominence: 2
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - محمد بن علي بن يوسف
  kunya:
    - أبو عبد الله
  laqab:
    - تاج الدين
  nisba:
    - المصري
ids:
  openiti: 0677IbnMuyassar
  tdv: ibn-muyesser
sources:
  - work: kahhala
    at: 11/73
    for:
      - name
      - died
  - work: openiti
    at: 0677IbnMuyassar
    for:
      - name
      - died
  - work: tdv
    at: ibn-muyesser
    for:
      - name
      - died
review:
  status: model-labelled
