id: ahmad-al-warithi
name:
  ar: أحمد الوارثي
  en: Ahmad al-Warithi
died: 1045
prominence: 1
school: maliki
fields:
  - exegete
regions:
  - egypt
aliases:
  full:
    - أحمد بن عبد الرحمن بن محمد
  nisba:
    - المصري
    - الصديقي
sources:
  - work: kahhala
    at: 1/269
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/158
    for:
      - name
      - died
      - school
review:
  status: model-labelled
