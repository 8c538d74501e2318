id: abu-muhammad-al-harithi
name:
  ar: أبو محمد الحارثي
  en: Abu Muhammad al-Harithi
  translit: Abū Muḥammad al-Ḥārithī
born: 258
died: 340
prominence: 2
school: hanafi
fields:
  - traditionist
  - jurist
regions:
  - central-asia
aliases:
  full:
    - عبد الله بن محمد بن يعقوب
  nisba:
    - السبذموني
    - البخاري
ids:
  openiti: 0340AbuMuhammadHarithi
sources:
  - work: kahhala
    at: 6/145
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/445
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0340AbuMuhammadHarithi
    for:
      - name
      - died
review:
  status: model-labelled
