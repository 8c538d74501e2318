id: ahmad-al-bashtaki
name:
  ar: أحمد البشتكي
  en: Ahmad al-Bashtaki
died: 1111
prominence: 1
fields:
  - astronomer
aliases:
  full:
    - أحمد بن عبد الله
  nisba:
    - البشتكي
sources:
  - work: kahhala
    at: 1/286
    for:
      - name
      - died
  - work: hadiyya
    at: 1/166
    for:
      - name
      - died
review:
  status: model-labelled
