id: muhammad-ibn-abd-allah-al-wazra-al-dawsari
name:
  ar: محمد بن عبد الله الوزرة الدوسري
  en: Muhammad ibn Abd Allah al-Wazra al-Dawsari
prominence: 1
aliases:
  nisba:
    - الدوسري
ids:
  shamela: 3107
review:
  status: model-labelled
