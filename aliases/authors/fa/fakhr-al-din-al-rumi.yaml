id: fakhr-al-din-al-rumi
name:
  ar: فخر الدين الرومي
  en: Fakhr al-Din al-Rumi
died: 864
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - يحيى بن عبد الله
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 13/208
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/528
    for:
      - name
      - died
      - school
review:
  status: model-labelled
