id: yahya-ibn-yahya-al-laythi
name:
  ar: يحيى بن يحيى الليثي
  en: Yahya ibn Yahya al-Laythi
  translit: Yaḥyá ibn Yaḥyá al-Laythī
died: 234
prominence: 3
school: maliki
fields:
  - jurist
regions:
  - andalus
teachers:
  - malik-ibn-anas
aliases:
  full:
    - يحيى بن يحيى بن كثير
ids:
  tdv: yahya-b-yahya-el-leysi
sources:
  - work: taqrib
    at: "7669"
    for:
      - name
      - aliases
      - died
  - work: tdv
    at: yahya-b-yahya-el-leysi
    for:
      - name
      - died
      - teachers
review:
  status: model-labelled
