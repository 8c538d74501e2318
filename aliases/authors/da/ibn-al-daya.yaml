id: ibn-al-daya
name:
  ar: ابن الداية
  en: Ibn al-Daya
  translit: Ibn al-Dāyah
died: about 340
prominence: 2
fields:
  - litterateur
  - mathematician
regions:
  - egypt
aliases:
  full:
    - أحمد بن يوسف بن إبراهيم
  kunya:
    - أبو جعفر
ids:
  openiti: 0340IbnDaya
sources:
  - work: openiti
    at: 0340IbnDaya
    for:
      - name
  - work: fihrist
    at: person_51554229
    for:
      - name
  - work: kahhala
    at: 2/207
    for:
      - name
    says:
      died: 334
  - work: hadiyya
    at: 1/60
    for:
      - name
    says:
      died: 334
review:
  status: model-labelled
