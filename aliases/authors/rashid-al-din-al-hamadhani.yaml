id: rashid-al-din-al-hamadhani
name:
  ar: رشيد الدين الهمذاني
  en: Rashid al-Din al-Hamadhani
died: 718
prominence: 3
aliases:
  known-as:
    - رشيد الدين فضل الله
  full:
    - فضل الله بن أبي الخير
  laqab:
    - رشيد الدين
  nisba:
    - الهمذاني
    - الهمداني
review:
  status: model-labelled
