id: al-tumurtashi
name:
  ar: الخطيب التمرتاشي
  en: al-Khatib al-Tumurtashi
died: about 1004
prominence: 2
aliases:
  known-as:
    - التمرتاشي
  full:
    - محمد بن عبد الله بن أحمد
  laqab:
    - شمس الدين
  nisba:
    - التمرتاشي
    - الغزي
    - الحنفي
ids:
  shamela: 1217
  openiti: 1004ShamsDinTumurtashi
  tdv: timurtasi-muhammed-b-abdullah
review:
  status: model-labelled
