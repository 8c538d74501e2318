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
  - work: kahhala
    at: 13/32
    for:
      - name
      - died
  - work: hadiyya
    at: 2/485
    for:
      - name
      - died
  - work: tdv
    at: mihyar-ed-deylemi
    for:
      - name
      - died
review:
  status: model-labelled
