id: abu-al-husayn-al-tustari-al-katib
name:
  ar: أبو الحسين التستري الكاتب
  en: Abu al-Husayn al-Tustari al-Katib
died: 361
prominence: 1
tradition: christian
aliases:
  known-as:
    - ابن التستري
  full:
    - سعيد بن إبراهيم
  kunya:
    - أبو الحسين
  nisba:
    - التستري
    - البغدادي
ids:
  shamela: 895
  openiti: 0361IbnIbrahimTustari
sources:
  - work: kahhala
    at: 4/218
    for:
      - died
  - work: hadiyya
    at: 1/388
    says:
      died: after 360
  - work: shamela
    for:
      - died
review:
  status: model-labelled
