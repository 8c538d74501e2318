id: sharaf-al-din-al-wani
name:
  ar: شرف الدين الواني
  en: Sharaf al-Din al-Wani
died: 749
prominence: 1
school: hanafi
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - عبد الله بن محمد بن إبراهيم
  laqab:
    - شرف الدين
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 6/107
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/465
    for:
      - name
      - died
      - school
review:
  status: model-labelled
