id: malik-al-nuhat
name:
  ar: ملك النحاة
  en: Malik al-Nuhat
  translit: Malik al-Nuḥāh
born: 489
died: 568
prominence: 2
school: shafii
fields:
  - grammarian
regions:
  - iraq
  - syria
aliases:
  full:
    - الحسن بن صافي بن عبد الله
  kunya:
    - أبو نزار
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 3/230
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/279
    for:
      - name
      - born
      - died
review:
  status: model-labelled
