id: ahmad-ibn-atwa
name:
  ar: أحمد بن عطوة
  en: Ahmad ibn Atwa
died: 948
prominence: 2
school: hanbali
fields:
  - jurist
regions:
  - najd
aliases:
  full:
    - أحمد بن يحيى بن عطوة بن زيد
  nisba:
    - التميمي
sources:
  - work: kahhala
    at: 2/204
    for:
      - name
      - died
  - work: hadiyya
    at: 1/142
    for:
      - name
      - died
      - school
review:
  status: model-labelled
