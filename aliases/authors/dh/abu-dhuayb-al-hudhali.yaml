id: abu-dhuayb-al-hudhali
name:
  ar: أبو ذؤيب الهذلي
  en: Abu Dhu'ayb al-Hudhali
  translit: Abū Dhuʼayb al-Hudhalī
died: about 27
prominence: 3
fields:
  - poet
regions:
  - hijaz
aliases:
  full:
    - خويلد بن خالد
ids:
  tdv: ebu-zueyb-el-huzeli
sources:
  - work: kahhala
    at: 4/131
    for:
      - name
      - died
  - work: tdv
    at: ebu-zueyb-el-huzeli
    for:
      - name
review:
  status: model-labelled
