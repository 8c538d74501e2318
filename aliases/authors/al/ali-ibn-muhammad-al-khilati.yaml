id: ali-ibn-muhammad-al-khilati
name:
  ar: علي بن محمد الخلاطي
  en: Ali ibn Muhammad al-Khilati
died: 708
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - علي بن محمد بن الحسن
  nisba:
    - الخلاطي
    - القادوسي
sources:
  - work: kahhala
    at: 7/190
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/716
    for:
      - name
      - died
      - school
review:
  status: model-labelled
