id: hasan-ibn-adi
name:
  ar: حسن بن عدي
  en: Hasan ibn Adi
born: 591
died: 644
prominence: 2
fields:
  - sufi
regions:
  - jazira
aliases:
  kunya:
    - أبو محمد
  laqab:
    - شمس الدين
  nisba:
    - الكردي
sources:
  - work: kahhala
    at: 3/245
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/281
    for:
      - name
      - died
review:
  status: model-labelled
