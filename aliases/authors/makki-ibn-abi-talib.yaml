id: makki-ibn-abi-talib
name:
  ar: مكي بن أبي طالب
  en: Makki ibn Abi Talib
died: 437
prominence: 3
aliases:
  full:
    - مكي بن حموش بن محمد بن مختار
  kunya:
    - أبو محمد
  nisba:
    - القيسي
    - القيرواني
    - القرطبي
    - الأندلسي
    - المالكي
ids:
  shamela: 1121
  openiti: 0437MakkiIbnHammushQaysi
  wikidata: Q22690123
review:
  status: model-labelled
