id: al-allama-al-hilli
name:
  ar: العلامة الحلي
  en: al-Allama al-Hilli
died: 726
prominence: 4
aliases:
  known-as:
    - الحلي
    - ابن المطهر الحلي
    - ابن المطهر
  full:
    - الحسن بن يوسف بن علي بن المطهر
  kunya:
    - أبو منصور
  laqab:
    - جمال الدين
  nisba:
    - الحلي
    - الأسدي
review:
  status: model-labelled
