id: siraj-al-din-al-bilbaysi
name:
  ar: سراج الدين البلبيسي
  en: Siraj al-Din al-Bilbaysi
born: 806
died: 878
prominence: 1
school: shafii
fields:
  - legal-theorist
  - logician
regions:
  - egypt
aliases:
  full:
    - عمر بن أحمد بن محمد بن محمد بن محمد
  laqab:
    - سراج الدين
  nisba:
    - البلبيسي
    - القاهري
sources:
  - work: kahhala
    at: 7/275
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/793
    for:
      - name
      - died
      - school
review:
  status: model-labelled
