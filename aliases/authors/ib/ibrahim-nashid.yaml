id: ibrahim-nashid
name:
  ar: إبراهيم ناشد
  en: Ibrahim Nashid
  translit: Ibrāhīm Nāshid
born: 1162
died: 1206
prominence: 1
fields:
  - poet
regions:
  - anatolia
aliases:
  full:
    - إبراهيم بن أحمد راتب
  regional:
    - Nâşid
ids:
  tdv: nasid
sources:
  - work: hadiyya
    at: 1/41
    for:
      - name
      - born
      - died
  - work: tdv
    at: nasid
    for:
      - name
      - died
review:
  status: model-labelled
