id: abu-al-qasim-al-halabi
name:
  ar: أبو القاسم الحلبي
  en: Abu al-Qasim al-Halabi
died: after 370
prominence: 1
aliases:
  full:
    - إسماعيل بن القاسم بن إسماعيل
  kunya:
    - أبو القاسم
  nisba:
    - الحلبي
    - الخياط
ids:
  shamela: 2227
  openiti: 0370IbnQasimKhayyat
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
