id: ibn-wathiq
name:
  ar: ابن وثيق
  en: Ibn Wathiq
  translit: Ibn Wathīq
died: 654
prominence: 2
fields:
  - reciter
aliases:
  full:
    - إبراهيم بن محمد بن عبد الرحمن
  kunya:
    - أبو إسحاق
  nisba:
    - الإشبيلي
ids:
  tdv: ibn-vesik
sources:
  - work: tdv
    at: ibn-vesik
    for:
      - name
      - died
review:
  status: model-labelled
