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
theology: ashari
fields:
  - jurist
  - traditionist
  - legal-theorist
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
  - work: kahhala
    at: 4/261
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/397
    for:
      - name
      - born
      - died
  - work: tdv
    at: baci
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
