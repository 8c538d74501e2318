id: abd-al-rahman-al-thaalibi
name:
  ar: عبد الرحمن الثعالبي
  en: Abd al-Rahman al-Tha'alibi
died: 875
prominence: 3
aliases:
  known-as:
    - أبو زيد الثعالبي
    - الثعالبي
  full:
    - عبد الرحمن بن محمد بن مخلوف
  kunya:
    - أبو زيد
  nisba:
    - الثعالبي
    - الجزائري
    - المالكي
ids:
  shamela: 113
review:
  status: model-labelled
