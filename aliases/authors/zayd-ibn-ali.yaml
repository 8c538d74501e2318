id: zayd-ibn-ali
name:
  ar: زيد بن علي
  en: Zayd ibn Ali
died: 122
prominence: 4
aliases:
  known-as:
    - الإمام زيد
  full:
    - زيد بن علي بن الحسين
  kunya:
    - أبو الحسين
  nisba:
    - الهاشمي
    - العلوي
review:
  status: model-labelled
