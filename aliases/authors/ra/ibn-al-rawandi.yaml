id: ibn-al-rawandi
name:
  ar: ابن الراوندي
  en: Ibn al-Rawandi
  translit: Ibn al-Rāwandī
died: about 298
prominence: 3
regions:
  - iraq
aliases:
  full:
    - أحمد بن يحيى بن إسحاق
  kunya:
    - أبو الحسين
ids:
  tdv: ibnur-ravendi
review:
  status: model-labelled
