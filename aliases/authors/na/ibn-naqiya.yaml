id: ibn-naqiya
name:
  ar: ابن ناقيا
  en: Ibn Naqiya
  translit: Ibn Nāqiyā
born: 410
died: 485
prominence: 2
fields:
  - litterateur
  - poet
regions:
  - iraq
aliases:
  full:
    - عبد الله بن محمد بن الحسين
  kunya:
    - أبو القاسم
  nisba:
    - البغدادي
ids:
  tdv: ibn-nakiya
sources:
  - work: kahhala
    at: 5/75
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 6/116
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/453
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-nakiya
    for:
      - name
      - died
review:
  status: model-labelled
