id: dhu-al-rumma
name:
  ar: ذو الرمة
  en: Dhu al-Rumma
died: 117
prominence: 3
aliases:
  full:
    - غيلان بن عقبة
  kunya:
    - أبو الحارث
  nisba:
    - العدوي
review:
  status: model-labelled
