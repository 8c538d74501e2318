id: qutb-al-din-al-shirazi
name:
  ar: قطب الدين الشيرازي
  en: Qutb al-Din al-Shirazi
died: 710
prominence: 3
aliases:
  full:
    - محمود بن مسعود بن مصلح
  laqab:
    - قطب الدين
  nisba:
    - الشيرازي
review:
  status: model-labelled
