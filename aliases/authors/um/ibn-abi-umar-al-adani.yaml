id: ibn-abi-umar-al-adani
name:
  ar: ابن أبي عمر العدني
  en: Ibn Abi Umar al-Adani
died: 243
prominence: 2
regions:
  - hijaz
aliases:
  full:
    - محمد بن يحيى بن أبي عمر
  kunya:
    - أبو عبد الله
  nisba:
    - العدني
ids:
  shamela: 288
  openiti: 0243IbnYahyaCadani
sources:
  - work: kahhala
    at: 12/107
    for:
      - name
      - died
  - work: zirikli
    at: العدني
    for:
      - name
      - died
  - work: taqrib
    at: "6391"
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
