id: abu-jafar-al-simnani
name:
  ar: أبو جعفر السمناني
  en: Abu Ja'far al-Simnani
born: 361
died: 444
prominence: 2
school: hanafi
fields:
  - theologian
  - jurist
regions:
  - iraq
aliases:
  full:
    - محمد بن أحمد بن محمد بن أحمد
  kunya:
    - أبو جعفر
  nisba:
    - السمناني
sources:
  - work: kahhala
    at: 8/318
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/69
    for:
      - name
      - died
      - school
review:
  status: model-labelled
