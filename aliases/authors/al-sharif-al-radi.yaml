id: al-sharif-al-radi
name:
  ar: الشريف الرضي
  en: al-Sharif al-Radi
died: 406
prominence: 4
aliases:
  known-as:
    - السيد الرضي
  full:
    - محمد بن الحسين بن موسى
  kunya:
    - أبو الحسن
  nisba:
    - الموسوي
    - العلوي
    - البغدادي
review:
  status: model-labelled
