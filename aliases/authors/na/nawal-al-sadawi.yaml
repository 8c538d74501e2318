id: nawal-al-sadawi
name:
  ar: نوال السعداوي
  en: Nawal al-Sa'dawi
  translit: Nawāl al-Saʻdāwī
died: 1442
prominence: 4
fields:
  - litterateur
regions:
  - egypt
aliases:
  exonym:
    - Nawal El Saadawi
ids:
  openiti: 1442NawalSacdawi
review:
  status: model-labelled
