id: najm-al-din-kubra
name:
  ar: نجم الدين كبرى
  en: Najm al-Din Kubra
died: 618
prominence: 3
aliases:
  full:
    - أحمد بن عمر بن محمد
  laqab:
    - نجم الدين
  nisba:
    - الخيوقي
    - الخوارزمي
review:
  status: model-labelled
