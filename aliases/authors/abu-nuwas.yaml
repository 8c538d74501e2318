id: abu-nuwas
name:
  ar: أبو نواس
  en: Abu Nuwas
died: about 198
prominence: 5
aliases:
  full:
    - الحسن بن هانئ
  kunya:
    - أبو علي
    - أبو نواس
  nisba:
    - الحكمي
review:
  status: model-labelled
