id: abu-al-hasan-al-sindi
name:
  ar: أبو الحسن السندي
  en: Abu al-Hasan al-Sindi
  translit: Abū al-Ḥasan al-Sindī
died: 1138
prominence: 3
school: hanafi
tradition: sunni
fields:
  - traditionist
regions:
  - hijaz
teachers:
  - muhammad-ibn-rasul-al-barzanji
aliases:
  known-as:
    - السندي
  full:
    - محمد بن عبد الهادي
  kunya:
    - أبو الحسن
  laqab:
    - نور الدين
  nisba:
    - السندي
    - التتوي
    - المدني
    - الحنفي
ids:
  shamela: 471
  openiti: 1138IbnCabdHadiNurDinSindi
  wikidata: Q27907496
  tdv: sindi-muhammed-b-abdulhadi
sources:
  - work: kahhala
    at: 10/262
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/318
    for:
      - name
      - died
      - school
  - work: tdv
    at: sindi-muhammed-b-abdulhadi
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
