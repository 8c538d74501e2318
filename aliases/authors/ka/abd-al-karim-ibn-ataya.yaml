id: abd-al-karim-ibn-ataya
name:
  ar: عبد الكريم بن عطايا
  en: Abd al-Karim ibn Ataya
died: 612
prominence: 1
regions:
  - egypt
aliases:
  kunya:
    - أبو محمد
  laqab:
    - أمين الدين
  nisba:
    - القرشي
    - الزهري
    - الإسكندراني
sources:
  - work: kahhala
    at: 5/319
    for:
      - name
      - died
review:
  status: model-labelled
