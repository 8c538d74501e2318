id: ahmad-qaud
name:
  ar: أحمد قعود
  en: Ahmad Qa'ud
died: 1007
prominence: 1
school: maliki
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - أحمد بن أبي بكر
  nisba:
    - الخزرجي
    - المصري
sources:
  - work: kahhala
    at: 1/179
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/151
    for:
      - name
      - died
      - school
review:
  status: model-labelled
