id: muhammad-ibn-yusuf-al-sanusi
name:
  ar: محمد بن يوسف السنوسي
  en: Muhammad ibn Yusuf al-Sanusi
died: 895
prominence: 4
aliases:
  known-as:
    - السنوسي
  full:
    - محمد بن يوسف بن عمر بن شعيب
  kunya:
    - أبو عبد الله
  nisba:
    - السنوسي
    - التلمساني
    - الحسني
    - المالكي
review:
  status: model-labelled
