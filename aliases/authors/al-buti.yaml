id: al-buti
name:
  ar: محمد سعيد رمضان البوطي
  en: Muhammad Sa'id Ramadan al-Buti
died: 1434
prominence: 4
aliases:
  known-as:
    - البوطي
    - محمد سعيد البوطي
    - سعيد رمضان البوطي
  full:
    - محمد سعيد بن رمضان
  nisba:
    - البوطي
ids:
  shamela: 985
review:
  status: model-labelled
