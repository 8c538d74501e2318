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
fields:
  - sufi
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
  - work: kahhala
    at: 5/311
    for:
      - name
      - died
    says:
      born: 490
  - work: hadiyya
    at: 1/606
    for:
      - name
      - died
    says:
      born: 490
  - work: tdv
    at: suhreverdi-ebun-necib
    for:
      - name
      - died
review:
  status: model-labelled
