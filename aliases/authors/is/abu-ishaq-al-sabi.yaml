id: abu-ishaq-al-sabi
name:
  ar: أبو إسحاق الصابئ
  en: Abu Ishaq al-Sabi
  translit: Abū Isḥāq al-Ṣābiʼ
born: 313
died: 384
prominence: 3
fields:
  - litterateur
  - historian
regions:
  - iraq
aliases:
  full:
    - إبراهيم بن هلال بن إبراهيم
  nisba:
    - الحراني
ids:
  tdv: sabi-ebu-ishak
sources:
  - work: kahhala
    at: 1/124
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/7
    for:
      - name
      - died
  - work: tdv
    at: sabi-ebu-ishak
    for:
      - name
      - died
  - work: fihrist
    at: person_90047774
    for:
      - name
review:
  status: model-labelled
