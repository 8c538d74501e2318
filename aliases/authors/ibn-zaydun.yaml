id: ibn-zaydun
name:
  ar: ابن زيدون
  en: Ibn Zaydun
died: 463
prominence: 4
aliases:
  full:
    - أحمد بن عبد الله بن أحمد بن غالب بن زيدون
  kunya:
    - أبو الوليد
  nisba:
    - المخزومي
    - الأندلسي
    - القرطبي
review:
  status: model-labelled
