id: abd-al-malik-al-qali
name:
  ar: عبد الملك القلعي
  en: Abd al-Malik al-Qal'i
died: 1228 or 1229
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - hijaz
aliases:
  full:
    - عبد الملك بن عبد المنعم بن تاج الدين
  nisba:
    - القلعي
sources:
  - work: kahhala
    at: 6/185
    for:
      - name
      - school
    says:
      died: 1229
  - work: hadiyya
    at: 1/628
    for:
      - name
      - school
    says:
      died: 1229
review:
  status: model-labelled
