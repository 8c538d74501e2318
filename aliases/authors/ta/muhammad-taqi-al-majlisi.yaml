id: muhammad-taqi-al-majlisi
name:
  ar: محمد تقي المجلسي
  en: Muhammad Taqi al-Majlisi
born: 1003
died: 1070
prominence: 2
school: jafari
tradition: twelver
regions:
  - iran
aliases:
  known-as:
    - المجلسي الأول
  full:
    - محمد تقي بن مقصود علي
ids:
  tdv: meclisi-muhammed-taki
sources:
  - work: kahhala
    at: 9/137
    for:
      - name
      - aliases
      - born
      - died
  - work: tdv
    at: meclisi-muhammed-taki
    for:
      - name
      - born
      - died
review:
  status: model-labelled
