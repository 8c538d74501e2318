id: ali-zayn-al-abidin
name:
  ar: علي زين العابدين
  en: Ali Zayn al-Abidin
died: 94 or 95
prominence: 4
aliases:
  known-as:
    - زين العابدين
    - الإمام السجاد
  full:
    - علي بن الحسين بن علي بن أبي طالب
  laqab:
    - زين العابدين
    - السجاد
  nisba:
    - الهاشمي
review:
  status: model-labelled
