id: al-fath-ibn-ali-al-bundari
name:
  ar: الفتح بن علي البنداري
  en: al-Fath ibn Ali al-Bundari
died: 643
prominence: 2
aliases:
  full:
    - الفتح بن علي بن محمد
  kunya:
    - أبو إبراهيم
  laqab:
    - قوام الدين
  nisba:
    - الأصفهاني
    - البنداري
ids:
  shamela: 1159
  openiti: 0643FathBundari
  tdv: bundari
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
