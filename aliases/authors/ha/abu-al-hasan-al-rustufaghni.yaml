id: abu-al-hasan-al-rustufaghni
name:
  ar: أبو الحسن الرستفغني
  en: Abu al-Hasan al-Rustufaghni
  translit: Abū al-Ḥasan al-Rustufaghnī
died: about 345
prominence: 2
school: hanafi
fields:
  - theologian
regions:
  - central-asia
aliases:
  full:
    - علي بن سعيد
ids:
  tdv: rustufagni
sources:
  - work: tdv
    at: rustufagni
    for:
      - name
review:
  status: model-labelled
