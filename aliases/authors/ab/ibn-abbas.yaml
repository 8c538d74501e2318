id: ibn-abbas
name:
  ar: عبد الله بن عباس
  en: Abd Allah ibn Abbas
  translit: ʻAbd Allāh ibn ʻAbbās
born: 3 BH
died: 68
prominence: 5
regions:
  - hijaz
aliases:
  known-as:
    - ابن عباس
  full:
    - عبد الله بن عباس بن عبد المطلب
  kunya:
    - أبو العباس
  nisba:
    - الهاشمي
    - القرشي
  epithet:
    - ترجمان القرآن
    - حبر الأمة
ids:
  shamela: 263
  openiti: 0068CabdAllahIbnCabbas
  wikidata: Q423600
  viaf: "91452192"
  tdv: abdullah-b-abbas
note: Cousin and Companion of the Prophet, the foremost early authority on Quranic exegesis.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
