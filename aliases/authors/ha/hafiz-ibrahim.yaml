id: hafiz-ibrahim
name:
  ar: حافظ إبراهيم
  en: Hafiz Ibrahim
  translit: Ḥāfiẓ Ibrāhīm
died: 1351
prominence: 4
regions:
  - egypt
aliases:
  epithet:
    - شاعر النيل
ids:
  openiti: 1350MuhammadHafizIbrahim
review:
  status: model-labelled
