id: abd-allah-ibn-abd-al-rahman-al-isbahani
name:
  ar: عبد الله بن عبد الرحمن الأصبهاني
  en: Abd Allah ibn Abd al-Rahman al-Isbahani
died: after 380
prominence: 1
aliases:
  kunya:
    - أبو القاسم
  nisba:
    - الأصبهاني
ids:
  shamela: 878
  openiti: 0380IbnCabdRahmanIsbahani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
