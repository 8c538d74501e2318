id: abd-al-rahman-ibn-abd-al-latif-al-al-shaykh
name:
  ar: عبد الرحمن بن عبد اللطيف آل الشيخ
  en: Abd al-Rahman ibn Abd al-Latif Al al-Shaykh
born: 1332
died: 1405
prominence: 1
aliases:
  full:
    - عبد الرحمن بن عبد اللطيف بن عبد الله بن عبد اللطيف
ids:
  shamela: 1157
  openiti: 1405CabdRahmanAlShaykh
sources:
  - work: takmila
    at: "282"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
