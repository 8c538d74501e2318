id: abu-dhuayb-al-hudhali
name:
  ar: أبو ذؤيب الهذلي
  en: Abu Dhu'ayb al-Hudhali
  translit: Abū Dhuʼayb al-Hudhalī
died: about 27
prominence: 3
regions:
  - hijaz
aliases:
  full:
    - خويلد بن خالد
ids:
  tdv: ebu-zueyb-el-huzeli
review:
  status: model-labelled
