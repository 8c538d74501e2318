id: ahmad-ibn-shukm
name:
  ar: أحمد ابن شكم
  en: Ahmad Ibn Shukm
died: 893
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - أحمد بن محمد بن محمد
  nisba:
    - الدمشقي
    - الصالحي
sources:
  - work: kahhala
    at: 2/149
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/133
    for:
      - name
      - died
      - school
review:
  status: model-labelled
