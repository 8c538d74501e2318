id: yaqub-ibn-shayba
name:
  ar: يعقوب بن شيبة
  en: Ya'qub ibn Shayba
died: 262
prominence: 2
school: maliki
regions:
  - iraq
teachers:
  - ali-ibn-al-madini
aliases:
  full:
    - يعقوب بن شيبة بن الصلت بن عصفور
  kunya:
    - أبو يوسف
  nisba:
    - السدوسي
    - البصري
ids:
  shamela: 397
  openiti: 0262YacqubIbnShayba
  tdv: ibn-seybe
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
