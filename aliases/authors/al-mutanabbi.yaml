id: al-mutanabbi
name:
  ar: المتنبي
  en: al-Mutanabbi
died: 354
prominence: 5
aliases:
  full:
    - أحمد بن الحسين بن الحسن
  kunya:
    - أبو الطيب
  nisba:
    - المتنبي
    - الجعفي
    - الكندي
    - الكوفي
review:
  status: model-labelled
