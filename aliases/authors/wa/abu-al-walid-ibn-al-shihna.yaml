id: abu-al-walid-ibn-al-shihna
name:
  ar: أبو الوليد ابن الشحنة
  en: Abu al-Walid Ibn al-Shihna
  translit: Abū al-Walīd Ibn al-Shiḥnah
born: 749
died: 815
prominence: 2
school: hanafi
fields:
  - jurist
  - historian
regions:
  - syria
aliases:
  known-as:
    - ابن الشحنة
  full:
    - محمد بن محمد بن محمد
  laqab:
    - محب الدين
  nisba:
    - الحلبي
ids:
  openiti: 0815MuhibbDinIbnShihna
  tdv: ibnus-sihne-ebul-velid
sources:
  - work: kahhala
    at: 11/295
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/180
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0815MuhibbDinIbnShihna
    for:
      - name
      - died
  - work: tdv
    at: ibnus-sihne-ebul-velid
    for:
      - name
      - died
  - work: fihrist
    at: person_81958717
    for:
      - name
review:
  status: model-labelled
