id: ibn-abbad-al-rundi
name:
  ar: ابن عباد الرندي
  en: Ibn Abbad al-Rundi
died: 792
prominence: 3
aliases:
  full:
    - محمد بن إبراهيم بن عباد
  kunya:
    - أبو عبد الله
  nisba:
    - النفزي
    - الرندي
  exonym:
    - Ibn Abbad of Ronda
review:
  status: model-labelled
