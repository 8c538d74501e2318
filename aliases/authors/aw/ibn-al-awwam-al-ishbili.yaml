id: ibn-al-awwam-al-ishbili
name:
  ar: ابن العوام الإشبيلي
  en: Ibn al-Awwam al-Ishbili
died: about 580
prominence: 2
regions:
  - andalus
aliases:
  full:
    - يحيى بن محمد
  kunya:
    - أبو زكريا
ids:
  tdv: ibnul-avvam
review:
  status: model-labelled
