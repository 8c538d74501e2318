id: ibn-al-qaysarani-al-shair
name:
  ar: ابن القيسراني الشاعر
  en: Ibn al-Qaysarani al-Sha'ir
  translit: Ibn al-Qaysarānī al-Shāʻir
born: 478
died: 548
prominence: 2
fields:
  - poet
regions:
  - syria
aliases:
  known-as:
    - ابن القيسراني
  full:
    - محمد بن نصر بن صغير
  kunya:
    - أبو عبد الله
  laqab:
    - شرف الدين
  nisba:
    - المخزومي
    - الخالدي
ids:
  openiti: 0548IbnQaysaraniShacir
sources:
  - work: kahhala
    at: 12/77
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0548IbnQaysaraniShacir
    for:
      - name
      - died
review:
  status: model-labelled
