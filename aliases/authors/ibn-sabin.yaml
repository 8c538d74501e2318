id: ibn-sabin
name:
  ar: ابن سبعين
  en: Ibn Sab'in
died: 669
prominence: 3
aliases:
  full:
    - عبد الحق بن إبراهيم بن محمد
  kunya:
    - أبو محمد
  laqab:
    - قطب الدين
  nisba:
    - المرسي
    - الغافقي
review:
  status: model-labelled
