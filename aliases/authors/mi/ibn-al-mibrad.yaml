id: ibn-al-mibrad
name:
  ar: ابن المبرد
  en: Ibn al-Mibrad
died: 909
prominence: 2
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
