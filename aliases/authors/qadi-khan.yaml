id: qadi-khan
name:
  ar: قاضي خان
  en: Qadi Khan
died: 592
prominence: 3
aliases:
  known-as:
    - قاضيخان
  full:
    - الحسن بن منصور بن محمود
  kunya:
    - أبو المحاسن
  laqab:
    - فخر الدين
  nisba:
    - الأوزجندي
    - الفرغاني
    - الحنفي
ids:
  shamela: 1044
review:
  status: model-labelled
