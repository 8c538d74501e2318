id: abd-al-halim-al-karmiyani
name:
  ar: عبد الحليم الكرمياني
  en: Abd al-Halim al-Karmiyani
died: 1055
prominence: 1
fields:
  - grammarian
regions:
  - anatolia
aliases:
  full:
    - عبد الحليم بن عبد الله
  nisba:
    - الكرمياني
    - الرومي
sources:
  - work: kahhala
    at: 5/97
    for:
      - name
      - died
  - work: hadiyya
    at: 1/505
    for:
      - name
      - died
review:
  status: model-labelled
