id: ibn-abi-zar
name:
  ar: ابن أبي زرع
  en: Ibn Abi Zar
died: after 726
prominence: 2
regions:
  - morocco
aliases:
  nisba:
    - الفاسي
ids:
  tdv: ibn-ebu-zer
review:
  status: model-labelled
