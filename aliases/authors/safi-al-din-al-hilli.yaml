id: safi-al-din-al-hilli
name:
  ar: صفي الدين الحلي
  en: Safi al-Din al-Hilli
died: about 750
prominence: 3
aliases:
  full:
    - عبد العزيز بن سرايا
  laqab:
    - صفي الدين
  nisba:
    - الحلي
    - الطائي
    - السنبسي
review:
  status: model-labelled
