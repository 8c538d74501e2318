id: radi-al-din-al-mantiqi
name:
  ar: رضي الدين المنطقي
  en: Radi al-Din al-Mantiqi
born: 652
died: 732
prominence: 1
school: hanafi
fields:
  - jurist
  - logician
regions:
  - syria
  - anatolia
aliases:
  full:
    - إبراهيم بن سليمان
  nisba:
    - الحموي
    - القونوي
    - الرومي
sources:
  - work: kahhala
    at: 1/35
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/15
    for:
      - name
      - died
      - school
review:
  status: model-labelled
