id: ibn-al-kutubi
name:
  ar: ابن الكتبي
  en: Ibn al-Kutubi
died: about 754
prominence: 2
regions:
  - iraq
aliases:
  full:
    - يوسف بن إسماعيل
ids:
  viaf: "9664480"
sources:
  - work: kahhala
    at: 13/274
    for:
      - name
    says:
      died: 754
review:
  status: model-labelled
