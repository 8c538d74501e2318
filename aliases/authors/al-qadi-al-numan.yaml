id: al-qadi-al-numan
name:
  ar: القاضي النعمان
  en: al-Qadi al-Nu'man
died: 363
prominence: 3
aliases:
  known-as:
    - ابن حيون
  full:
    - النعمان بن محمد بن منصور بن أحمد بن حيون
  kunya:
    - أبو حنيفة
  nisba:
    - التميمي
    - المغربي
review:
  status: model-labelled
