id: hammad-al-rawiya
name:
  ar: حماد الراوية
  en: Hammad al-Rawiya
died: about 155
prominence: 2
aliases:
  full:
    - حماد بن سابور
    - حماد بن ميسرة
  kunya:
    - أبو القاسم
  nisba:
    - الكوفي
review:
  status: model-labelled
