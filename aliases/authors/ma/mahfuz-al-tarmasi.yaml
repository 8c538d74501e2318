id: mahfuz-al-tarmasi
name:
  ar: محفوظ الترمسي
  en: Mahfuz al-Tarmasi
died: 1338
prominence: 2
school: shafii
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
ids:
  tdv: mahfuz-b-abdullah-et-termesi
sources:
  - work: tdv
    at: mahfuz-b-abdullah-et-termesi
    for:
      - name
review:
  status: model-labelled
