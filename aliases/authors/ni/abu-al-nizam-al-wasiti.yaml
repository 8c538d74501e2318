id: abu-al-nizam-al-wasiti
name:
  ar: أبو النظام الواسطي
  en: Abu al-Nizam al-Wasiti
died: 787
prominence: 1
fields:
  - genealogist
regions:
  - iraq
aliases:
  full:
    - عبيد الله بن عمر بن محمد بن طاهر
  kunya:
    - أبو النظام
  laqab:
    - مؤيد الدين
  nisba:
    - الحسيني
    - الواسطي
sources:
  - work: kahhala
    at: 6/242
    for:
      - name
      - died
  - work: hadiyya
    at: 1/650
    for:
      - name
      - died
review:
  status: model-labelled
