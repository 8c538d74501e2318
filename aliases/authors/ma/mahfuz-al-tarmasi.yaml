id: mahfuz-al-tarmasi
name:
  ar: محفوظ الترمسي
  en: Mahfuz al-Tarmasi
died: 1338
prominence: 2
aliases:
  known-as:
    - الترمسي
  full:
    - محمد محفوظ بن عبد الله
  nisba:
    - الترمسي
    - الجاوي
    - الشافعي
  regional:
    - Mahfudz Termas
review:
  status: model-labelled
