id: wali-al-din-al-bukai
name:
  ar: ولي الدين البكائي
  en: Wali al-Din al-Buka'i
died: 1183
prominence: 1
school: hanafi
fields:
  - preacher
regions:
  - anatolia
aliases:
  full:
    - ولي الدين بن خليل
  nisba:
    - البكائي
    - الرومي
sources:
  - work: kahhala
    at: 13/168
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/501
    for:
      - name
      - died
      - school
review:
  status: model-labelled
