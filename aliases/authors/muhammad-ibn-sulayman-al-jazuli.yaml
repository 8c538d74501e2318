id: muhammad-ibn-sulayman-al-jazuli
name:
  ar: محمد بن سليمان الجزولي
  en: Muhammad ibn Sulayman al-Jazuli
died: about 870
prominence: 4
aliases:
  known-as:
    - الجزولي
    - صاحب دلائل الخيرات
  full:
    - محمد بن سليمان
  kunya:
    - أبو عبد الله
  nisba:
    - الجزولي
    - السملالي
    - الشاذلي
review:
  status: model-labelled
