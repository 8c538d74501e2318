id: abu-al-hasan-al-shadhili
name:
  ar: أبو الحسن الشاذلي
  en: Abu al-Hasan al-Shadhili
died: 656
prominence: 4
aliases:
  known-as:
    - الشاذلي
  full:
    - علي بن عبد الله بن عبد الجبار
  kunya:
    - أبو الحسن
  nisba:
    - الشاذلي
    - الغماري
review:
  status: model-labelled
