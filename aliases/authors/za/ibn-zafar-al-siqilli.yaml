id: ibn-zafar-al-siqilli
name:
  ar: ابن ظفر الصقلي
  en: Ibn Zafar al-Siqilli
born: 497
died: 565
prominence: 2
regions:
  - syria
aliases:
  full:
    - محمد بن عبد الله
  ism:
    - محمد
ids:
  openiti: 0565IbnZafar
  viaf: "12694190"
  tdv: ibn-zafer
sources:
  - work: kahhala
    at: 10/241
    for:
      - aliases
      - born
      - died
  - work: hadiyya
    at: 2/96
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-zafer
    for:
      - born
      - died
review:
  status: model-labelled
