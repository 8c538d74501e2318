id: mustafa-al-karnishi
name:
  ar: مصطفى الكرنيشي
  en: Mustafa al-Karnishi
died: 1093
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - مصطفى بن أحمد
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 12/238
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/441
    for:
      - name
      - died
      - school
review:
  status: model-labelled
