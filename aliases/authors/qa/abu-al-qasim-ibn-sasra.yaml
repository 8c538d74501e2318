id: abu-al-qasim-ibn-sasra
name:
  ar: أبو القاسم ابن صصرى
  en: Abu al-Qasim Ibn Sasra
died: 626
prominence: 1
regions:
  - syria
aliases:
  full:
    - الحسين بن هبة الله بن محفوظ
  kunya:
    - أبو القاسم
  laqab:
    - شمس الدين
  nisba:
    - الربعي
    - التغلبي
    - الدمشقي
ids:
  shamela: 2185
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
