id: ibn-jarw-al-asadi
name:
  ar: ابن جرو الأسدي
  en: Ibn Jarw al-Asadi
  translit: Ibn Jarw al-Asadī
died: 387
prominence: 1
tradition: mutazili
fields:
  - grammarian
regions:
  - iraq
aliases:
  full:
    - عبيد الله بن محمد بن جرو
  kunya:
    - أبو القاسم
  nisba:
    - الموصلي
sources:
  - work: kahhala
    at: 6/244
    for:
      - name
      - died
  - work: hadiyya
    at: 1/645
    for:
      - name
review:
  status: model-labelled
