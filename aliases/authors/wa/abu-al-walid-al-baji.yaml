id: abu-al-walid-al-baji
name:
  ar: أبو الوليد الباجي
  en: Abu al-Walid al-Baji
  translit: Abū al-Walīd al-Bājī
born: 403
died: 474
prominence: 3
school: maliki
tradition: sunni
regions:
  - andalus
teachers:
  - makki-ibn-abi-talib
  - abu-ishaq-al-shirazi
aliases:
  known-as:
    - الباجي
  full:
    - سليمان بن خلف بن سعد
  kunya:
    - أبو الوليد
  nisba:
    - الباجي
    - التجيبي
    - الأندلسي
    - المالكي
ids:
  shamela: 360
  openiti: 0474IbnKhalafBaji
  wikidata: Q4670455
  tdv: baci
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
