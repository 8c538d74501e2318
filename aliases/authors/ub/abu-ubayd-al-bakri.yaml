id: abu-ubayd-al-bakri
name:
  ar: أبو عبيد البكري
  en: Abu Ubayd al-Bakri
  translit: Abū ʻUbayd al-Bakrī
died: 487
prominence: 3
regions:
  - andalus
teachers:
  - ibn-hayyan-al-qurtubi
aliases:
  known-as:
    - البكري
  full:
    - عبد الله بن عبد العزيز بن محمد
  kunya:
    - أبو عبيد
  nisba:
    - البكري
    - الأندلسي
ids:
  shamela: 773
  openiti: 0487AbuCubaydBakri
  wikidata: Q337126
  viaf: "29560582"
  tdv: ebu-ubeyd-el-bekri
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
