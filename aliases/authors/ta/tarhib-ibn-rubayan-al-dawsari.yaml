id: tarhib-ibn-rubayan-al-dawsari
name:
  ar: ترحيب بن ربيعان الدوسري
  en: Tarhib ibn Rubay'an al-Dawsari
prominence: 1
aliases:
  nisba:
    - الدوسري
ids:
  shamela: 2172
review:
  status: model-labelled
