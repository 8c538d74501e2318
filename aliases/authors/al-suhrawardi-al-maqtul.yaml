id: al-suhrawardi-al-maqtul
name:
  ar: السهروردي المقتول
  en: al-Suhrawardi al-Maqtul
died: 587
prominence: 4
aliases:
  known-as:
    - السهروردي
  full:
    - يحيى بن حبش بن أميرك
  kunya:
    - أبو الفتوح
  laqab:
    - شهاب الدين
  nisba:
    - السهروردي
  epithet:
    - شيخ الإشراق
review:
  status: model-labelled
