id: muhammad-illish
name:
  ar: محمد عليش
  en: Muhammad Illish
  translit: Muḥammad ʻIllīsh
born: 1217
died: 1299
prominence: 3
school: maliki
tradition: sunni
theology: ashari
fields:
  - jurist
regions:
  - egypt
aliases:
  known-as:
    - عليش
  full:
    - محمد بن أحمد بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - عليش
    - المالكي
ids:
  shamela: 571
  openiti: 1299MuhammadCulayshMaliki
  viaf: "33437419"
  tdv: muhammed-ilis
sources:
  - work: kahhala
    at: 9/12
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/382
    for:
      - name
      - born
      - died
  - work: tdv
    at: muhammed-ilis
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
