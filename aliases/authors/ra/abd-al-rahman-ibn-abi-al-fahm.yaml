id: abd-al-rahman-ibn-abi-al-fahm
name:
  ar: عبد الرحمن بن أبي الفهم
  en: Abd al-Rahman ibn Abi al-Fahm
born: 568
died: 655
prominence: 1
school: shafii
regions:
  - syria
aliases:
  full:
    - عبد الرحمن بن عبد المنعم بن عبد الرحمن
  laqab:
    - تقي الدين
  nisba:
    - اليلداني
ids:
  shamela: 2192
  openiti: 0655CabdMuncimTaqiDinShafici
sources:
  - work: kahhala
    at: 5/152
    for:
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
