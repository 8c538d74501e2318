id: abu-al-futuh-al-tai
name:
  ar: أبو الفتوح الطائي
  en: Abu al-Futuh al-Ta'i
born: 475
died: 555
prominence: 1
aliases:
  full:
    - محمد بن محمد بن علي
  kunya:
    - أبو الفتوح
  nisba:
    - الطائي
    - الهمذاني
ids:
  shamela: 1890
  openiti: 0555IbnMuhammadHamadhaniTai
sources:
  - work: kahhala
    at: 11/251
    for:
      - born
      - died
  - work: hadiyya
    at: 2/93
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
