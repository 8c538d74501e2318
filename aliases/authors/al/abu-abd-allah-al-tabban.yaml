id: abu-abd-allah-al-tabban
name:
  ar: أبو عبد الله التبان
  en: Abu Abd Allah al-Tabban
  translit: Abū ʻAbd Allāh al-Tabbān
died: 419
prominence: 1
fields:
  - theologian
aliases:
  full:
    - محمد بن عبد الملك بن محمد
sources:
  - work: kahhala
    at: 10/258
    for:
      - name
      - died
  - work: hadiyya
    at: 2/63
    for:
      - name
      - died
review:
  status: model-labelled
