id: ibn-al-farid
name:
  ar: ابن الفارض
  en: Ibn al-Farid
died: 632
prominence: 4
aliases:
  known-as:
    - عمر بن الفارض
  full:
    - عمر بن علي بن مرشد
  kunya:
    - أبو حفص
    - أبو القاسم
  laqab:
    - شرف الدين
  nisba:
    - الحموي
    - المصري
  epithet:
    - سلطان العاشقين
review:
  status: model-labelled
