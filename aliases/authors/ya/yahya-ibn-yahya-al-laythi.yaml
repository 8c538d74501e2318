id: yahya-ibn-yahya-al-laythi
name:
  ar: يحيى بن يحيى الليثي
  en: Yahya ibn Yahya al-Laythi
  translit: Yaḥyá ibn Yaḥyá al-Laythī
died: 234
prominence: 3
school: maliki
regions:
  - andalus
teachers:
  - malik-ibn-anas
ids:
  tdv: yahya-b-yahya-el-leysi
sources:
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
