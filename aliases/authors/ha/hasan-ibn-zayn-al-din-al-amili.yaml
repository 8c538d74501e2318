id: hasan-ibn-zayn-al-din-al-amili
name:
  ar: حسن بن زين الدين العاملي
  en: Hasan ibn Zayn al-Din al-Amili
died: 1011
prominence: 2
aliases:
  full:
    - الحسن بن زين الدين بن علي
  kunya:
    - أبو منصور
  laqab:
    - جمال الدين
  nisba:
    - العاملي
    - الجبعي
  epithet:
    - صاحب المعالم
review:
  status: model-labelled
