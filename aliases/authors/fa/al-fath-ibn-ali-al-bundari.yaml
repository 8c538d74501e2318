id: al-fath-ibn-ali-al-bundari
name:
  ar: الفتح بن علي البنداري
  en: al-Fath ibn Ali al-Bundari
born: 586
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
  - work: kahhala
    at: 8/48
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/814
    for:
      - name
  - work: tdv
    at: bundari
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
