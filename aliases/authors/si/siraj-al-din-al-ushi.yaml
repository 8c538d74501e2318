id: siraj-al-din-al-ushi
name:
  ar: سراج الدين الأوشي
  en: Siraj al-Din al-Ushi
died: after 569
prominence: 2
aliases:
  known-as:
    - الأوشي
  full:
    - علي بن عثمان بن محمد
  laqab:
    - سراج الدين
  nisba:
    - الأوشي
    - الفرغاني
    - الحنفي
review:
  status: model-labelled
