id: ibn-zuhr
name:
  ar: ابن زهر
  en: Ibn Zuhr
died: 557
prominence: 3
aliases:
  full:
    - عبد الملك بن زهر بن عبد الملك
  kunya:
    - أبو مروان
  nisba:
    - الإيادي
    - الإشبيلي
  exonym:
    - Avenzoar
review:
  status: model-labelled
