id: ahmad-al-farghani
name:
  ar: أحمد بن كثير الفرغاني
  en: Ahmad ibn Kathir al-Farghani
died: after 247
prominence: 3
aliases:
  known-as:
    - الفرغاني
  full:
    - أحمد بن محمد بن كثير
  kunya:
    - أبو العباس
  nisba:
    - الفرغاني
  exonym:
    - Alfraganus
review:
  status: model-labelled
