id: ali-ibn-abi-talib
name:
  ar: علي بن أبي طالب
  en: Ali ibn Abi Talib
died: 40
prominence: 5
aliases:
  known-as:
    - الإمام علي
  full:
    - علي بن أبي طالب بن عبد المطلب
  kunya:
    - أبو الحسن
  nisba:
    - الهاشمي
    - القرشي
review:
  status: model-labelled
