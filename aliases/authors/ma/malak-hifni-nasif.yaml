id: malak-hifni-nasif
name:
  ar: ملك حفني ناصف
  en: Malak Hifni Nasif
born: 1304
died: 1337
prominence: 2
regions:
  - egypt
aliases:
  epithet:
    - باحثة البادية
ids:
  openiti: 1336MalakHifniNasif
sources:
  - work: kahhala
    at: 13/5
    for:
      - name
      - born
      - died
review:
  status: model-labelled
