id: jurji-zaydan
name:
  ar: جرجي زيدان
  en: Jurji Zaydan
  translit: Jurjī Zaydān
born: 1278
died: 1332
prominence: 3
tradition: christian
fields:
  - historian
  - litterateur
regions:
  - egypt
  - syria
aliases:
  known-as:
    - جورجي زيدان
  full:
    - جرجي بن حبيب زيدان
ids:
  openiti: 1331JurjiZaydan
  wikidata: Q1262212
  viaf: "76496271"
  tdv: corci-zeydan
sources:
  - work: kahhala
    at: 3/125
    for:
      - name
      - born
      - died
  - work: tdv
    at: corci-zeydan
    for:
      - name
review:
  status: model-labelled
