id: hafiz-ibrahim
name:
  ar: حافظ إبراهيم
  en: Hafiz Ibrahim
  translit: Ḥāfiẓ Ibrāhīm
born: 1287
died: 1351
prominence: 4
fields:
  - poet
regions:
  - egypt
aliases:
  full:
    - محمد حافظ بن إبراهيم
  epithet:
    - شاعر النيل
ids:
  openiti: 1350MuhammadHafizIbrahim
sources:
  - work: kahhala
    at: 9/168
    for:
      - name
      - aliases
      - born
      - died
review:
  status: model-labelled
