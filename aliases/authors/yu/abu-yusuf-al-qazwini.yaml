id: abu-yusuf-al-qazwini
name:
  ar: أبو يوسف القزويني
  en: Abu Yusuf al-Qazwini
  translit: Abū Yūsuf al-Qazwīnī
died: 488
prominence: 2
tradition: mutazili
fields:
  - exegete
  - theologian
regions:
  - iraq
aliases:
  full:
    - عبد السلام بن محمد بن يوسف بن بندار
ids:
  tdv: ebu-yusuf-el-kazvini
sources:
  - work: kahhala
    at: 5/231
    for:
      - name
      - died
  - work: hadiyya
    at: 1/569
    for:
      - name
      - died
  - work: tdv
    at: ebu-yusuf-el-kazvini
    for:
      - name
      - died
review:
  status: model-labelled
