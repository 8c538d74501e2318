id: ibn-kaysan-al-nahwi
name:
  ar: ابن كيسان النحوي
  en: Ibn Kaysan al-Nahwi
  translit: Ibn Kaysān al-Naḥwī
died: 299
prominence: 2
fields:
  - grammarian
regions:
  - iraq
aliases:
  known-as:
    - ابن كيسان
  full:
    - محمد بن أحمد بن إبراهيم
  kunya:
    - أبو الحسن
  nisba:
    - البغدادي
ids:
  openiti: 0299IbnKaysan
sources:
  - work: kahhala
    at: 8/213
    for:
      - name
      - died
  - work: kahhala
    at: 8/311
    for:
      - name
      - died
  - work: hadiyya
    at: 2/23
    for:
      - name
      - died
  - work: openiti
    at: 0299IbnKaysan
    for:
      - name
      - died
review:
  status: model-labelled
