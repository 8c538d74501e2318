id: ibn-al-tuluni
name:
  ar: ابن الطولوني
  en: Ibn al-Tuluni
  translit: Ibn al-Ṭūlūnī
died: 923 or 909
prominence: 2
school: hanafi
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - حسن بن حسين بن أحمد
  laqab:
    - بدر الدين
ids:
  tdv: hasan-et-tuluni
sources:
  - work: kahhala
    at: 3/217
    for:
      - name
    says:
      died: 909
  - work: hadiyya
    at: 1/289
    for:
      - name
    says:
      died: 909
  - work: tdv
    at: hasan-et-tuluni
    for:
      - name
    says:
      died: 923
review:
  status: model-labelled
