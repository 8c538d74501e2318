id: abu-hakim-al-nahrawani
name:
  ar: أبو حكيم النهرواني
  en: Abu Hakim al-Nahrawani
born: 480
died: 556
prominence: 1
school: hanbali
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - إبراهيم بن دينار بن أحمد بن الحسين بن حامد
  nisba:
    - النهرواني
sources:
  - work: kahhala
    at: 1/31
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/9
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
