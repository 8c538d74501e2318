id: ibn-al-haytham
name:
  ar: ابن الهيثم
  en: Ibn al-Haytham
died: about 430
prominence: 5
aliases:
  known-as:
    - الحسن بن الهيثم
  full:
    - الحسن بن الحسن بن الهيثم
  kunya:
    - أبو علي
  nisba:
    - البصري
  exonym:
    - Alhazen
    - Alhacen
review:
  status: model-labelled
