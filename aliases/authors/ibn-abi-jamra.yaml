id: ibn-abi-jamra
name:
  ar: ابن أبي جمرة
  en: Ibn Abi Jamra
died: 695 or 699
prominence: 3
aliases:
  full:
    - عبد الله بن سعد بن أبي جمرة
  kunya:
    - أبو محمد
  nisba:
    - الأزدي
    - الأندلسي
    - المالكي
review:
  status: model-labelled
