id: ibn-al-mibrad
name:
  ar: ابن المبرد
  en: Ibn al-Mibrad
born: 840
died: 909
prominence: 2
school: hanbali
aliases:
  known-as:
    - يوسف بن عبد الهادي
  full:
    - يوسف بن حسن بن أحمد بن حسن بن عبد الهادي
  kunya:
    - أبو المحاسن
  laqab:
    - جمال الدين
  nisba:
    - الصالحي
    - الحنبلي
ids:
  shamela: 358
  openiti: 0909IbnMabrid
  wikidata: Q60842460
  tdv: ibnul-mibred
sources:
  - work: kahhala
    at: 13/289
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/560
    says:
      died: 880
  - work: zirikli
    at: ابن المبرد
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-mibred
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
