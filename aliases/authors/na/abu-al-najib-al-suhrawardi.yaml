id: abu-al-najib-al-suhrawardi
name:
  ar: أبو النجيب السهروردي
  en: Abu al-Najib al-Suhrawardi
  translit: Abū al-Najīb al-Suhrawardī
born: about 490
died: 563
prominence: 3
school: shafii
tradition: sunni
regions:
  - iraq
aliases:
  full:
    - عبد القاهر بن عبد الله بن محمد
  kunya:
    - أبو النجيب
  laqab:
    - ضياء الدين
  nisba:
    - السهروردي
ids:
  tdv: suhreverdi-ebun-necib
note: Sufi master of Baghdad, uncle and teacher of Abu Hafs al-Suhrawardi.
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
