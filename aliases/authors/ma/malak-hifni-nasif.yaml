id: malak-hifni-nasif
name:
  ar: ملك حفني ناصف
  en: Malak Hifni Nasif
died: 1337
prominence: 2
regions:
  - egypt
aliases:
  epithet:
    - باحثة البادية
ids:
  openiti: 1336MalakHifniNasif
review:
  status: model-labelled
