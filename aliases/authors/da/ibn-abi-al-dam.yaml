id: ibn-abi-al-dam
name:
  ar: ابن أبي الدم
  en: Ibn Abi al-Dam
  translit: Ibn Abī al-Dam
born: 583
died: 642
prominence: 2
school: shafii
fields:
  - jurist
  - historian
regions:
  - syria
aliases:
  full:
    - إبراهيم بن عبد الله بن عبد المنعم
  kunya:
    - أبو إسحاق
  laqab:
    - شهاب الدين
  nisba:
    - الحموي
ids:
  tdv: ibn-ebud-dem
sources:
  - work: kahhala
    at: 1/53
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/11
    for:
      - name
      - died
  - work: tdv
    at: ibn-ebud-dem
    for:
      - name
      - died
  - work: fihrist
    at: person_90041727
    for:
      - name
review:
  status: model-labelled
