id: husam-al-din-afana
name:
  ar: حسام الدين عفانة
  en: Husam al-Din Afana
prominence: 2
regions:
  - palestine
ids:
  shamela: 596
review:
  status: model-labelled
