id: ibn-al-jullabi
name:
  ar: ابن الجلابي
  en: Ibn al-Jullabi
died: 542
prominence: 1
aliases:
  full:
    - محمد بن علي بن محمد بن محمد بن الطيب
  kunya:
    - أبو عبد الله
  nisba:
    - الواسطي
    - المغازلي
ids:
  shamela: 1837
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
