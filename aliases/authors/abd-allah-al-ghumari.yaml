id: abd-allah-al-ghumari
name:
  ar: عبد الله الغماري
  en: Abd Allah al-Ghumari
died: 1413
prominence: 3
aliases:
  full:
    - عبد الله بن محمد بن الصديق
  kunya:
    - أبو الفضل
  nisba:
    - الغماري
review:
  status: model-labelled
