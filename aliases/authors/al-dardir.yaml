id: al-dardir
name:
  ar: الدردير
  en: al-Dardir
died: 1201
prominence: 4
aliases:
  full:
    - أحمد بن محمد بن أحمد
  kunya:
    - أبو البركات
  nisba:
    - الدردير
    - العدوي
    - الخلوتي
    - المالكي
review:
  status: model-labelled
