id: abu-al-barakat-al-baghdadi
name:
  ar: أبو البركات البغدادي
  en: Abu al-Barakat al-Baghdadi
  translit: Abū al-Barakāt al-Baghdādī
born: about 470
died: about 560
prominence: 3
fields:
  - philosopher
  - physician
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
sources:
  - work: kahhala
    at: 13/142
    says:
      died: 550
  - work: hadiyya
    at: 2/505
    for:
      - name
    says:
      died: 570
review:
  status: model-labelled
