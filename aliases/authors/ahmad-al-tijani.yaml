id: ahmad-al-tijani
name:
  ar: أحمد التجاني
  en: Ahmad al-Tijani
died: 1230
prominence: 4
aliases:
  known-as:
    - التجاني
    - أحمد التيجاني
  full:
    - أحمد بن محمد بن المختار
  kunya:
    - أبو العباس
  nisba:
    - التجاني
    - التيجاني
review:
  status: model-labelled
