id: taj-al-din-ibrahim-al-hamidi
name:
  ar: تاج الدين إبراهيم الحميدي
  en: Taj al-Din Ibrahim al-Hamidi
died: 973
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - إبراهيم بن عبد الله
  laqab:
    - تاج الدين
sources:
  - work: kahhala
    at: 1/52
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/27
    for:
      - name
      - died
      - school
review:
  status: model-labelled
