id: ahmadu-bamba
name:
  ar: أحمد بمبا
  en: Amadou Bamba
  translit: Aḥmad Bambā
born: about 1270
died: 1346
prominence: 3
school: maliki
tradition: sunni
regions:
  - west-africa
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
