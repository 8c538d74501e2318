id: al-hallaj
name:
  ar: الحلاج
  en: al-Hallaj
died: 309
prominence: 5
aliases:
  known-as:
    - منصور الحلاج
  full:
    - الحسين بن منصور
  kunya:
    - أبو المغيث
  nisba:
    - الحلاج
    - البيضاوي
  regional:
    - Hallac-ı Mansur
review:
  status: model-labelled
