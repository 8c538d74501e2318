id: rajih-al-hilli
name:
  ar: راجح الحلي
  en: Rajih al-Hilli
born: 570
died: 627
prominence: 1
fields:
  - poet
regions:
  - syria
  - iraq
aliases:
  full:
    - راجح بن إسماعيل
  kunya:
    - أبو الوفاء
  laqab:
    - شرف الدين
  nisba:
    - الأسدي
    - الحلي
sources:
  - work: kahhala
    at: 4/149
    for:
      - name
      - born
      - died
review:
  status: model-labelled
