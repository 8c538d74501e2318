id: siraj-al-din-al-ushi
name:
  ar: سراج الدين الأوشي
  en: Siraj al-Din al-Ushi
died: after 569
prominence: 2
school: hanafi
aliases:
  known-as:
    - الأوشي
  full:
    - علي بن عثمان بن محمد
  laqab:
    - سراج الدين
  nisba:
    - الأوشي
    - الفرغاني
    - الحنفي
sources:
  - work: kahhala
    at: 7/148
    says:
      died: 569
  - work: hadiyya
    at: 1/700
    for:
      - name
      - school
    says:
      died: 575
review:
  status: model-labelled
