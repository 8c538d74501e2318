id: abu-al-barakat-al-baghdadi
name:
  ar: أبو البركات البغدادي
  en: Abu al-Barakat al-Baghdadi
died: about 560
prominence: 3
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
