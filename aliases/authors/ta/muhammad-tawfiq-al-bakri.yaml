id: muhammad-tawfiq-al-bakri
name:
  ar: محمد توفيق البكري
  en: Muhammad Tawfiq al-Bakri
born: 1287
died: 1351
prominence: 2
regions:
  - egypt
aliases:
  full:
    - محمد توفيق بن علي بن محمد
ids:
  shamela: 2404
  openiti: 1350MuhammadTawfiqBakri
  tdv: bekri-muhammed-tevfik
sources:
  - work: kahhala
    at: 9/141
    for:
      - name
      - aliases
      - born
      - died
  - work: tdv
    at: bekri-muhammed-tevfik
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
