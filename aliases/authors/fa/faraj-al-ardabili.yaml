id: faraj-al-ardabili
name:
  ar: فرج الأردبيلي
  en: Faraj al-Ardabili
died: 749
prominence: 1
school: shafii
fields:
  - jurist
  - legal-theorist
regions:
  - syria
aliases:
  full:
    - فرج بن محمد بن أحمد بن أبي الفرج
  kunya:
    - أبو محمد
  laqab:
    - نور الدين
  nisba:
    - الأردبيلي
sources:
  - work: kahhala
    at: 8/58
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/816
    for:
      - name
      - died
      - school
review:
  status: model-labelled
