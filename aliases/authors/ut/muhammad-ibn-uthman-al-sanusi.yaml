id: muhammad-ibn-uthman-al-sanusi
name:
  ar: محمد بن عثمان السنوسي
  en: Muhammad ibn Uthman al-Sanusi
born: 1266
died: 1318
prominence: 1
regions:
  - ifriqiya
aliases:
  full:
    - محمد بن عثمان بن محمد
  kunya:
    - أبو عبد الله
ids:
  shamela: 1163
  openiti: 1318MuhammadSanusi
  tdv: senusi-muhammed-b-osman
sources:
  - work: kahhala
    at: 10/285
    for:
      - name
      - born
      - died
  - work: tdv
    at: senusi-muhammed-b-osman
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
