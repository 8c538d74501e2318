id: al-awzai
name:
  ar: الأوزاعي
  en: al-Awza'i
died: 157
prominence: 4
aliases:
  full:
    - عبد الرحمن بن عمرو بن يحمد
  kunya:
    - أبو عمرو
  nisba:
    - الأوزاعي
    - الشامي
review:
  status: model-labelled
