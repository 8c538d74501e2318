id: husayn-ibn-haydar-al-marashi
name:
  ar: حسين بن حيدر المرعشي
  en: Husayn ibn Haydar al-Mar'ashi
died: after 1176
prominence: 1
school: hanafi
fields:
  - logician
regions:
  - anatolia
aliases:
  full:
    - حسين بن حيدر
  nisba:
    - المرعشي
    - الرومي
sources:
  - work: kahhala
    at: 4/5
    for:
      - name
      - school
    says:
      died: alive in 1176
  - work: hadiyya
    at: 1/327
    for:
      - name
    says:
      died: about 1176
review:
  status: model-labelled
