id: khalil-ibn-muhammad-al-maghribi
name:
  ar: خليل بن محمد المغربي
  en: Khalil ibn Muhammad al-Maghribi
died: 1177
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - خليل بن محمد
  nisba:
    - المغربي
    - المصري
sources:
  - work: kahhala
    at: 4/127
    for:
      - name
      - died
      - school
review:
  status: model-labelled
