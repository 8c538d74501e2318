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
  tdv: muhammed-ilis
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
