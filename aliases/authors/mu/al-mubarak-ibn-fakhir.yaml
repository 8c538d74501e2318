id: al-mubarak-ibn-fakhir
name:
  ar: المبارك بن فاخر
  en: al-Mubarak ibn Fakhir
born: 431
died: 500 or 505
prominence: 1
fields:
  - grammarian
regions:
  - iraq
aliases:
  kunya:
    - أبو الكرم
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 8/172
    for:
      - name
      - born
    says:
      died: 505
  - work: hadiyya
    at: 2/2
    for:
      - name
    says:
      died: 508
review:
  status: model-labelled
