id: al-hasan-ibn-ahmad-al-haymi
name:
  ar: الحسن بن أحمد الحيمي
  en: al-Hasan ibn Ahmad al-Haymi
born: 1018
died: 1071 or 1070
prominence: 2
tradition: zaydi
fields:
  - traveller
  - statesman
regions:
  - yemen
aliases:
  full:
    - حسن بن أحمد بن صالح
  laqab:
    - شرف الدين
  nisba:
    - اليوسفي
    - الحيمي
    - اليمني
    - الكوكباني
sources:
  - work: kahhala
    at: 3/199
    for:
      - name
      - born
    says:
      died: 1071
review:
  status: model-labelled
