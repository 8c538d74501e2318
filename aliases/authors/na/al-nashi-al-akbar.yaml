id: al-nashi-al-akbar
name:
  ar: الناشئ الأكبر
  en: al-Nashi al-Akbar
  translit: al-Nāshiʼ al-Akbar
died: 293
prominence: 2
tradition: mutazili
fields:
  - poet
  - theologian
regions:
  - iraq
  - egypt
aliases:
  known-as:
    - ابن شرشير
  full:
    - عبد الله بن محمد
  kunya:
    - أبو العباس
  nisba:
    - الأنباري
ids:
  tdv: nasi-el-ekber
sources:
  - work: hadiyya
    at: 1/442
    for:
      - name
    says:
      died: 292
  - work: tdv
    at: nasi-el-ekber
    for:
      - name
      - died
review:
  status: model-labelled
