id: ali-yusuf
name:
  ar: علي يوسف
  en: Ali Yusuf
born: 1280
died: 1331
prominence: 2
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - علي بن أحمد
  nisba:
    - البلصفوري
sources:
  - work: kahhala
    at: 7/10
    for:
      - name
      - born
      - died
review:
  status: model-labelled
