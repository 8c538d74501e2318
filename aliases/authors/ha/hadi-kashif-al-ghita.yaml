id: hadi-kashif-al-ghita
name:
  ar: هادي كاشف الغطاء
  en: Hadi Kashif al-Ghita
born: 1289
died: 1360 or 1361
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - هادي بن عباس بن علي
sources:
  - work: kahhala
    at: 13/126
    for:
      - name
      - born
    says:
      died: 1360
review:
  status: model-labelled
