id: abd-allah-al-tarjuman
name:
  ar: عبد الله الترجمان
  en: Abd Allah al-Tarjuman
  translit: ʻAbd Allāh al-Tarjumān
died: about 832
prominence: 2
fields:
  - theologian
  - translator
regions:
  - ifriqiya
aliases:
  full:
    - عبد الله بن عبد الله
  kunya:
    - أبو محمد
  nisba:
    - الميورقي
ids:
  tdv: tercuman-abdullah
sources:
  - work: kahhala
    at: 6/78
    for:
      - name
    says:
      died: alive in 823
  - work: hadiyya
    at: 1/468
    for:
      - name
  - work: tdv
    at: tercuman-abdullah
    for:
      - name
review:
  status: model-labelled
