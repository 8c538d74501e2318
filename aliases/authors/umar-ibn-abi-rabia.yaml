id: umar-ibn-abi-rabia
name:
  ar: عمر بن أبي ربيعة
  en: Umar ibn Abi Rabi'a
died: about 93
prominence: 3
aliases:
  full:
    - عمر بن عبد الله بن أبي ربيعة
  kunya:
    - أبو الخطاب
  nisba:
    - المخزومي
    - القرشي
review:
  status: model-labelled
