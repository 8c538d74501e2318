id: muhsin-al-hakim
name:
  ar: محسن الحكيم
  en: Muhsin al-Hakim
  translit: Muḥsin al-Ḥakīm
born: 1306
died: 1390
prominence: 3
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iraq
aliases:
  nisba:
    - الطباطبائي
ids:
  openiti: 1390MuhsinTabatabai
review:
  status: model-labelled
