id: abu-hayyan-al-tawhidi
name:
  ar: أبو حيان التوحيدي
  en: Abu Hayyan al-Tawhidi
died: after 400
prominence: 4
aliases:
  known-as:
    - التوحيدي
  full:
    - علي بن محمد بن العباس
  kunya:
    - أبو حيان
  nisba:
    - التوحيدي
ids:
  shamela: 785
review:
  status: model-labelled
