id: mir-damad
name:
  ar: مير داماد
  en: Mir Damad
died: 1040 or 1041
prominence: 3
aliases:
  known-as:
    - محمد باقر الداماد
  full:
    - محمد باقر بن محمد
  nisba:
    - الأسترابادي
    - الحسيني
  epithet:
    - المعلم الثالث
review:
  status: model-labelled
