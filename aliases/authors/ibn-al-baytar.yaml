id: ibn-al-baytar
name:
  ar: ابن البيطار
  en: Ibn al-Baytar
died: 646
prominence: 3
aliases:
  full:
    - عبد الله بن أحمد
  kunya:
    - أبو محمد
  laqab:
    - ضياء الدين
  nisba:
    - المالقي
    - الأندلسي
review:
  status: model-labelled
