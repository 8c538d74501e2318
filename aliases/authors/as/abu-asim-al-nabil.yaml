id: abu-asim-al-nabil
name:
  ar: أبو عاصم النبيل
  en: Abu Asim al-Nabil
  translit: Abū ʻĀṣim al-Nabīl
born: 122
died: 212
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - الضحاك بن مخلد
  nisba:
    - الشيباني
    - البصري
ids:
  tdv: ebu-asim-en-nebil
sources:
  - work: kahhala
    at: 5/27
    for:
      - name
      - born
      - died
  - work: tdv
    at: ebu-asim-en-nebil
    for:
      - name
      - died
review:
  status: model-labelled
