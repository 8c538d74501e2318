id: hafid-ibn-hisham
name:
  ar: حفيد ابن هشام
  en: Hafid Ibn Hisham
born: 788
died: 835
prominence: 1
fields:
  - grammarian
regions:
  - egypt
aliases:
  full:
    - أحمد بن عبد الرحمن بن عبد الله بن هشام
  laqab:
    - شهاب الدين
  nisba:
    - الأنصاري
sources:
  - work: kahhala
    at: 1/266
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/124
    for:
      - name
      - died
review:
  status: model-labelled
