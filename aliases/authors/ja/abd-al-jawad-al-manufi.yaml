id: abd-al-jawad-al-manufi
name:
  ar: عبد الجواد المنوفي
  en: Abd al-Jawad al-Manufi
died: 1068
prominence: 1
school: shafii
fields:
  - jurist
  - litterateur
regions:
  - egypt
  - hijaz
aliases:
  full:
    - عبد الجواد بن محمد بن أحمد
  nisba:
    - المكي
sources:
  - work: kahhala
    at: 5/86
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/501
    for:
      - name
      - died
      - school
review:
  status: model-labelled
