id: mihyar-al-daylami
name:
  ar: مهيار الديلمي
  en: Mihyar al-Daylami
died: 428
prominence: 2
regions:
  - iraq
aliases:
  full:
    - مهيار بن مرزويه
ids:
  openiti: 0428MihyarDaylami
  tdv: mihyar-ed-deylemi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
