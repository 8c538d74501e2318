id: zaki-al-din-al-birzali
name:
  ar: زكي الدين البرزالي
  en: Zaki al-Din al-Birzali
born: 577
died: 636
prominence: 2
regions:
  - syria
aliases:
  known-as:
    - ابن يداس
  full:
    - محمد بن يوسف
  kunya:
    - أبو عبد الله
  laqab:
    - زكي الدين
  nisba:
    - البرزالي
    - الإشبيلي
ids:
  shamela: 1868
  openiti: 0636IbnYusufBirzaliIshbili
sources:
  - work: kahhala
    at: 12/135
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
