id: hasan-ibn-zayn-al-din-al-amili
name:
  ar: حسن بن زين الدين العاملي
  en: Hasan ibn Zayn al-Din al-Amili
died: 1011
prominence: 2
aliases:
  known-as:
    - صاحب المعالم
  full:
    - الحسن بن زين الدين بن علي
  kunya:
    - أبو منصور
  laqab:
    - جمال الدين
  nisba:
    - العاملي
    - الجبعي
review:
  status: model-labelled
