id: abu-ubayd-al-bakri
name:
  ar: أبو عبيد البكري
  en: Abu Ubayd al-Bakri
  translit: Abū ʻUbayd al-Bakrī
born: 432
died: 487
prominence: 3
fields:
  - geographer
  - philologist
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
  - work: kahhala
    at: 6/75
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/453
    for:
      - name
      - died
  - work: zirikli
    at: أبو عبيد البكري
    for:
      - name
      - died
  - work: tdv
    at: ebu-ubeyd-el-bekri
    for:
      - name
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
