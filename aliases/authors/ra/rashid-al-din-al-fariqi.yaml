id: rashid-al-din-al-fariqi
name:
  ar: رشيد الدين الفارقي
  en: Rashid al-Din al-Fariqi
born: 598
died: 689 or 687
prominence: 1
school: shafii
fields:
  - litterateur
  - grammarian
regions:
  - syria
aliases:
  full:
    - عمر بن إسماعيل بن مسعود بن سعد
  kunya:
    - أبو حفص
  nisba:
    - الفارقي
sources:
  - work: hadiyya
    at: 1/787
    for:
      - name
      - born
      - school
    says:
      died: 687
review:
  status: model-labelled
