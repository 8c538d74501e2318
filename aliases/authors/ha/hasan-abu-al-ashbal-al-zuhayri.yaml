id: hasan-abu-al-ashbal-al-zuhayri
name:
  ar: حسن أبو الأشبال الزهيري
  en: Hasan Abu al-Ashbal al-Zuhayri
prominence: 1
regions:
  - egypt
aliases:
  known-as:
    - حسن أبو الأشبال
  kunya:
    - أبو الأشبال
  nisba:
    - الزهيري
ids:
  shamela: 2334
review:
  status: model-labelled
