id: nur-al-din-al-zarandi
name:
  ar: نور الدين الزرندي
  en: Nur al-Din al-Zarandi
died: 772
prominence: 1
fields:
  - traditionist
  - litterateur
regions:
  - hijaz
aliases:
  full:
    - علي بن يوسف بن الحسن
  kunya:
    - أبو الحسن
  laqab:
    - نور الدين
  nisba:
    - الزرندي
    - الأنصاري
sources:
  - work: kahhala
    at: 7/265
    for:
      - name
      - died
  - work: hadiyya
    at: 1/725
    for:
      - name
      - died
review:
  status: model-labelled
