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
  - work: kahhala
    at: 13/249
    for:
      - name
      - died
  - work: hadiyya
    at: 2/537
    for:
      - name
      - died
  - work: zirikli
    at: يعقوب بن شيبة
    for:
      - name
      - died
  - work: tdv
    at: ibn-seybe
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
