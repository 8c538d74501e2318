id: shihab-al-din-ibn-abi-al-rabi
name:
  ar: شهاب الدين ابن أبي الربيع
  en: Shihab al-Din Ibn Abi al-Rabi
  translit: Shihāb al-Dīn Ibn Abī al-Rabīʻ
prominence: 1
fields:
  - philosopher
aliases:
  known-as:
    - ابن أبي الربيع
  full:
    - أحمد بن محمد
sources:
  - work: openiti
    at: 0272IbnAbiRabic
    for:
      - name
review:
  status: model-labelled
