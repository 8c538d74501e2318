id: jabir-ibn-hayyan
name:
  ar: جابر بن حيان
  en: Jabir ibn Hayyan
died: about 200
prominence: 5
aliases:
  full:
    - جابر بن حيان بن عبد الله
  kunya:
    - أبو موسى
  nisba:
    - الأزدي
    - الكوفي
  exonym:
    - Geber
review:
  status: model-labelled
