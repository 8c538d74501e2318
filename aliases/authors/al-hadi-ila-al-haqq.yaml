id: al-hadi-ila-al-haqq
name:
  ar: الهادي إلى الحق
  en: al-Hadi ila al-Haqq
died: 298
prominence: 3
aliases:
  known-as:
    - الهادي يحيى بن الحسين
  full:
    - يحيى بن الحسين بن القاسم
  kunya:
    - أبو الحسين
  laqab:
    - الهادي إلى الحق
  nisba:
    - الرسي
    - الزيدي
review:
  status: model-labelled
