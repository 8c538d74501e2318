id: al-jaytali
name:
  ar: الجيطالي
  en: al-Jaytali
died: 750
prominence: 2
aliases:
  full:
    - إسماعيل بن موسى
  kunya:
    - أبو طاهر
  nisba:
    - الجيطالي
    - النفوسي
review:
  status: model-labelled
