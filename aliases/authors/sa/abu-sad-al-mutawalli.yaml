id: abu-sad-al-mutawalli
name:
  ar: أبو سعد المتولي
  en: Abu Sa'd al-Mutawalli
  translit: Abū Saʻd al-Mutawallī
died: 478
prominence: 3
school: shafii
fields:
  - jurist
  - theologian
regions:
  - iraq
aliases:
  full:
    - عبد الرحمن بن مأمون بن علي
  nisba:
    - النيسابوري
ids:
  openiti: 0478MutawalliNaysaburi
  tdv: mutevelli-abdurrahman-b-memun
sources:
  - work: kahhala
    at: 5/166
    for:
      - name
      - died
  - work: hadiyya
    at: 1/518
    for:
      - name
      - died
  - work: tdv
    at: mutevelli-abdurrahman-b-memun
    for:
      - name
      - died
  - work: openiti
    at: 0478MutawalliNaysaburi
    for:
      - name
      - died
review:
  status: model-labelled
