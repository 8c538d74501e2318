id: abu-al-barakat-al-baghdadi
name:
  ar: أبو البركات البغدادي
  en: Abu al-Barakat al-Baghdadi
  translit: Abū al-Barakāt al-Baghdādī
born: about 470
died: about 560
prominence: 3
regions:
  - iraq
aliases:
  known-as:
    - ابن ملكا
  full:
    - هبة الله بن ملكا
  kunya:
    - أبو البركات
  nisba:
    - البغدادي
  epithet:
    - أوحد الزمان
review:
  status: model-labelled
