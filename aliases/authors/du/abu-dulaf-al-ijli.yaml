id: abu-dulaf-al-ijli
name:
  ar: أبو دلف العجلي
  en: Abu Dulaf al-Ijli
  translit: Abū Dulaf al-ʻIjlī
died: 225 or 226
prominence: 2
fields:
  - statesman
  - poet
regions:
  - iran
  - iraq
aliases:
  full:
    - القاسم بن عيسى بن إدريس
ids:
  tdv: ebu-dulef-el-icli
sources:
  - work: kahhala
    at: 8/109
    for:
      - name
    says:
      died: 226
  - work: hadiyya
    at: 1/825
    for:
      - name
    says:
      died: 225
  - work: tdv
    at: ebu-dulef-el-icli
    for:
      - name
    says:
      died: 225
review:
  status: model-labelled
