id: alam-al-din-al-lurqi
name:
  ar: علم الدين اللورقي
  en: Alam al-Din al-Lurqi
born: 575
died: 661
prominence: 2
fields:
  - grammarian
  - reciter
regions:
  - andalus
  - syria
aliases:
  full:
    - القاسم بن أحمد بن الموفق بن جعفر
  kunya:
    - أبو محمد
  laqab:
    - علم الدين
  nisba:
    - الأندلسي
    - المرسي
    - اللورقي
sources:
  - work: kahhala
    at: 8/94
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/829
    for:
      - name
      - born
      - died
review:
  status: model-labelled
