id: abu-ishaq-al-saffar
name:
  ar: أبو إسحاق الصفار
  en: Abu Ishaq al-Saffar
  translit: Abū Isḥāq al-Ṣaffār
died: 534
prominence: 2
school: hanafi
fields:
  - theologian
  - jurist
regions:
  - central-asia
aliases:
  full:
    - إبراهيم بن إسماعيل
  nisba:
    - البخاري
ids:
  tdv: saffar-ebu-ishak
sources:
  - work: kahhala
    at: 1/13
    for:
      - name
      - died
  - work: hadiyya
    at: 1/9
    for:
      - name
      - died
  - work: tdv
    at: saffar-ebu-ishak
    for:
      - name
      - died
review:
  status: model-labelled
