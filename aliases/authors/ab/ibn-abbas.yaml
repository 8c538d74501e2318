id: ibn-abbas
name:
  ar: عبد الله بن عباس
  en: Abd Allah ibn Abbas
  translit: ʻAbd Allāh ibn ʻAbbās
born: 3 BH
died: 68
prominence: 5
fields:
  - exegete
  - jurist
  - traditionist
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
note: Cousin and Companion of the Prophet, the foremost early authority on Qur'anic exegesis.
sources:
  - work: kahhala
    at: 6/66
    for:
      - name
      - died
  - work: taqrib
    at: "3409"
    for:
      - name
  - work: tdv
    at: abdullah-b-abbas
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
