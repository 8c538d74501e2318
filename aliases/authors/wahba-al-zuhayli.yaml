id: wahba-al-zuhayli
name:
  ar: وهبة الزحيلي
  en: Wahba al-Zuhayli
died: 1436
prominence: 4
aliases:
  known-as:
    - الزحيلي
  full:
    - وهبة بن مصطفى
  nisba:
    - الزحيلي
ids:
  shamela: 1052
review:
  status: model-labelled
