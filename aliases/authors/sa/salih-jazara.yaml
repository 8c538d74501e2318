id: salih-jazara
name:
  ar: صالح جزرة
  en: Salih Jazara
  translit: Ṣāliḥ Jazarah
born: 205
died: 293
prominence: 2
fields:
  - traditionist
regions:
  - iraq
  - central-asia
aliases:
  full:
    - صالح بن محمد بن عمرو
  kunya:
    - أبو علي
  nisba:
    - الأسدي
    - البغدادي
ids:
  tdv: salih-cezere
sources:
  - work: kahhala
    at: 5/11
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/422
    for:
      - name
    says:
      died: 294
  - work: tdv
    at: salih-cezere
    for:
      - name
      - born
      - died
review:
  status: model-labelled
