id: al-zahrawi
name:
  ar: الزهراوي
  en: al-Zahrawi
died: about 404
prominence: 4
aliases:
  full:
    - خلف بن عباس
  kunya:
    - أبو القاسم
  nisba:
    - الزهراوي
    - الأندلسي
    - القرطبي
  exonym:
    - Albucasis
    - Abulcasis
review:
  status: model-labelled
