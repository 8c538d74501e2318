id: abu-bakr-al-iskaf
name:
  ar: أبو بكر الإسكاف
  en: Abu Bakr al-Iskaf
  translit: Abū Bakr al-Iskāf
died: 333
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - khurasan
aliases:
  full:
    - محمد بن أحمد
  nisba:
    - البلخي
sources:
  - work: kahhala
    at: 8/232
    for:
      - name
      - died
  - work: hadiyya
    at: 2/37
    for:
      - name
      - died
review:
  status: model-labelled
