id: ibn-zuhr
name:
  ar: ابن زهر
  en: Ibn Zuhr
  translit: Ibn Zuhr
died: 557
prominence: 3
regions:
  - andalus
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
    - Abhomeron
note: Abu Marwan, known in Latin as Avenzoar, the best known of a family of physicians of Seville.
review:
  status: model-labelled
