id: qutb-al-din-al-razi
name:
  ar: قطب الدين الرازي
  en: Qutb al-Din al-Razi
died: 766
prominence: 3
aliases:
  known-as:
    - القطب التحتاني
  full:
    - محمد بن محمد
  laqab:
    - قطب الدين
  nisba:
    - الرازي
    - التحتاني
review:
  status: model-labelled
