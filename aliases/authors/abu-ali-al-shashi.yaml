id: abu-ali-al-shashi
name:
  ar: أبو علي الشاشي
  en: Abu Ali al-Shashi
died: 344
prominence: 3
aliases:
  known-as:
    - الشاشي
    - نظام الدين الشاشي
  full:
    - أحمد بن محمد بن إسحاق
  kunya:
    - أبو علي
  laqab:
    - نظام الدين
  nisba:
    - الشاشي
    - الحنفي
ids:
  shamela: 1694
  openiti: 0344NizamDinShashi
review:
  status: model-labelled
