id: abu-al-salt-al-andalusi
name:
  ar: أبو الصلت الأندلسي
  en: Abu al-Salt al-Andalusi
died: 529
prominence: 2
aliases:
  known-as:
    - أمية بن عبد العزيز الداني
  full:
    - أمية بن عبد العزيز
  kunya:
    - أبو الصلت
  nisba:
    - الأندلسي
    - الداني
ids:
  shamela: 1089
  openiti: 0528HakamIbnAbiSalt
  tdv: ebus-salt-ed-dani
sources:
  - work: kahhala
    at: 3/3
    for:
      - name
      - died
  - work: hadiyya
    at: 1/228
    for:
      - name
      - died
  - work: tdv
    at: ebus-salt-ed-dani
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
