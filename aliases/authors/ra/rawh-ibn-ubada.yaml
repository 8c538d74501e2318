id: rawh-ibn-ubada
name:
  ar: روح بن عبادة
  en: Rawh ibn Ubada
  translit: Rawḥ ibn ʻUbādah
died: 205
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - روح بن عبادة بن العلاء
  kunya:
    - أبو محمد
  nisba:
    - القيسي
    - البصري
ids:
  tdv: ravh-b-ubade
sources:
  - work: kahhala
    at: 4/173
    for:
      - name
      - died
  - work: hadiyya
    at: 1/371
    for:
      - name
      - died
  - work: tdv
    at: ravh-b-ubade
    for:
      - name
      - died
review:
  status: model-labelled
