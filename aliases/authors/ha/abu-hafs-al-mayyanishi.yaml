id: abu-hafs-al-mayyanishi
name:
  ar: أبو حفص الميانشي
  en: Abu Hafs al-Mayyanishi
  translit: Abū Ḥafṣ al-Mayyānishī
died: 581
prominence: 2
fields:
  - traditionist
regions:
  - hijaz
aliases:
  full:
    - عمر بن عبد المجيد
  nisba:
    - القرشي
ids:
  tdv: meyyanisi
sources:
  - work: kahhala
    at: 7/295
    for:
      - name
    says:
      died: alive in 579
  - work: tdv
    at: meyyanisi
    for:
      - name
      - died
review:
  status: model-labelled
