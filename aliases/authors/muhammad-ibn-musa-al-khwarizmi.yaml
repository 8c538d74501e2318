id: muhammad-ibn-musa-al-khwarizmi
name:
  ar: محمد بن موسى الخوارزمي
  en: Muhammad ibn Musa al-Khwarizmi
died: after 232
prominence: 5
aliases:
  known-as:
    - الخوارزمي
  full:
    - محمد بن موسى
  kunya:
    - أبو عبد الله
    - أبو جعفر
  nisba:
    - الخوارزمي
  exonym:
    - Algoritmi
  regional:
    - Harezmi
review:
  status: model-labelled
