id: abu-uthman-al-maghribi
name:
  ar: أبو عثمان المغربي
  en: Abu Uthman al-Maghribi
  translit: Abū ʻUthmān al-Maghribī
died: 373
prominence: 2
fields:
  - sufi
aliases:
  full:
    - سعيد بن سلام
ids:
  tdv: ebu-osman-el-magribi
sources:
  - work: hadiyya
    at: 1/389
    for:
      - name
      - died
  - work: tdv
    at: ebu-osman-el-magribi
    for:
      - name
      - died
review:
  status: model-labelled
