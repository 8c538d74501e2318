id: ibn-al-awwam-al-ishbili
name:
  ar: ابن العوام الإشبيلي
  en: Ibn al-Awwam al-Ishbili
prominence: 2
regions:
  - andalus
aliases:
  full:
    - يحيى بن محمد
  kunya:
    - أبو زكريا
review:
  status: model-labelled
