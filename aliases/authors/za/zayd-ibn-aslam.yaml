id: zayd-ibn-aslam
name:
  ar: زيد بن أسلم
  en: Zayd ibn Aslam
  translit: Zayd ibn Aslam
died: 136
prominence: 3
regions:
  - hijaz
aliases:
  nisba:
    - العدوي
ids:
  tdv: zeyd-b-eslem
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
