id: shams-al-din-al-fariskuri
name:
  ar: شمس الدين الفارسكوري
  en: Shams al-Din al-Fariskuri
died: after 964
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بن محمد
  laqab:
    - شمس الدين
  nisba:
    - الفارسكوري
sources:
  - work: kahhala
    at: 11/258
    for:
      - name
      - school
    says:
      died: alive in 964
  - work: hadiyya
    at: 2/246
    for:
      - name
      - school
    says:
      died: 964
review:
  status: model-labelled
