id: khalil-ibn-ahmad-al-qunawi
name:
  ar: خليل بن أحمد القونوي
  en: Khalil ibn Ahmad al-Qunawi
died: 1224
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - خليل بن أحمد بن همت
  nisba:
    - القونوي
    - الرومي
sources:
  - work: kahhala
    at: 4/113
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/356
    for:
      - name
      - died
      - school
review:
  status: model-labelled
