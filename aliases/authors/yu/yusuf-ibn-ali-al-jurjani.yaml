id: yusuf-ibn-ali-al-jurjani
name:
  ar: يوسف بن علي الجرجاني
  en: Yusuf ibn Ali al-Jurjani
died: after 522
prominence: 2
school: hanafi
fields:
  - jurist
aliases:
  full:
    - يوسف بن علي بن محمد
  nisba:
    - الجرجاني
sources:
  - work: kahhala
    at: 13/319
    for:
      - name
      - school
    says:
      died: alive in 522
review:
  status: model-labelled
