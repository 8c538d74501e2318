id: ibn-al-rawandi
name:
  ar: ابن الراوندي
  en: Ibn al-Rawandi
  translit: Ibn al-Rāwandī
prominence: 3
regions:
  - iraq
aliases:
  full:
    - أحمد بن يحيى بن إسحاق
  kunya:
    - أبو الحسين
review:
  status: model-labelled
