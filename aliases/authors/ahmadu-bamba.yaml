id: ahmadu-bamba
name:
  ar: أحمد بمبا
  en: Amadou Bamba
died: 1346
prominence: 3
aliases:
  full:
    - أحمد بن محمد بن حبيب الله
  nisba:
    - البكي
  epithet:
    - خادم الرسول
  regional:
    - Amadou Bamba
    - Ahmadou Bamba
    - Serigne Touba
review:
  status: model-labelled
