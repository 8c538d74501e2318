id: muhammad-taqi-al-majlisi
name:
  ar: محمد تقي المجلسي
  en: Muhammad Taqi al-Majlisi
died: 1070
prominence: 2
school: jafari
tradition: twelver
regions:
  - iran
aliases:
  known-as:
    - المجلسي الأول
ids:
  tdv: meclisi-muhammed-taki
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
