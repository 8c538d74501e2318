id: ahmad-ibn-yahya-al-amasi
name:
  ar: أحمد بن يحيى الأماسي
  en: Ahmad ibn Yahya al-Amasi
died: 1151
prominence: 1
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - أحمد بن يحيى بن عبد الواسع
  nisba:
    - الأماسي
sources:
  - work: kahhala
    at: 2/204
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/170
    for:
      - name
      - died
      - school
review:
  status: model-labelled
