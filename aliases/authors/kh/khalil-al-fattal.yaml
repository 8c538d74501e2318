id: khalil-al-fattal
name:
  ar: خليل الفتال
  en: Khalil al-Fattal
born: 1117
died: 1184 or 1186
prominence: 1
school: hanafi
fields:
  - jurist
  - litterateur
regions:
  - syria
aliases:
  full:
    - خليل بن محمد بن إبراهيم بن منصور
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 4/126
    for:
      - name
      - born
      - school
    says:
      died: 1184
  - work: hadiyya
    at: 1/355
    for:
      - name
      - born
      - school
    says:
      died: 1184
review:
  status: model-labelled
