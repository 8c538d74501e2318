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
fields:
  - sufi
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
ids:
  tdv: ahmedu-bamba
sources:
  - work: tdv
    at: ahmedu-bamba
    for:
      - name
review:
  status: model-labelled
