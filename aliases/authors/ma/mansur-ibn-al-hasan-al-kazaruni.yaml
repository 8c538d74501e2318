id: mansur-ibn-al-hasan-al-kazaruni
name:
  ar: منصور بن الحسن الكازروني
  en: Mansur ibn al-Hasan al-Kazaruni
died: 860
prominence: 1
school: shafii
fields:
  - exegete
  - theologian
regions:
  - iran
  - hijaz
aliases:
  full:
    - منصور بن الحسن بن علي
  nisba:
    - القرشي
    - العدوي
    - العمري
    - الكازروني
sources:
  - work: kahhala
    at: 13/11
    for:
      - name
      - died
      - school
review:
  status: model-labelled
