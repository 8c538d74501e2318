id: sipahi-zadah
name:
  ar: سپاهي زاده
  en: Sipahi Zadah
  translit: Sipāhī Zādah
died: 997
prominence: 2
fields:
  - geographer
regions:
  - anatolia
aliases:
  full:
    - محمد بن علي
  nisba:
    - البروسوي
  regional:
    - Sipâhîzâde Mehmed
ids:
  openiti: 0997IbnCaliSibahiZadehBursawi
  tdv: sipahizade-mehmed
sources:
  - work: kahhala
    at: 11/12
    for:
      - name
      - died
  - work: hadiyya
    at: 2/259
    for:
      - name
      - died
  - work: openiti
    at: 0997IbnCaliSibahiZadehBursawi
    for:
      - name
      - died
  - work: fihrist
    at: person_21607038
    for:
      - name
  - work: tdv
    at: sipahizade-mehmed
    for:
      - name
      - died
review:
  status: model-labelled
