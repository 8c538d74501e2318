id: ibn-badran-al-hulwani
name:
  ar: ابن بدران الحلواني
  en: Ibn Badran al-Hulwani
born: 420
died: 507
prominence: 1
fields:
  - traditionist
  - reciter
regions:
  - iraq
aliases:
  full:
    - أحمد بن علي بن بدران بن علي
  kunya:
    - أبو بكر
  nisba:
    - الحلواني
    - البغدادي
sources:
  - work: kahhala
    at: 1/320
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/82
    for:
      - name
      - died
review:
  status: model-labelled
