id: baqi-billah
name:
  ar: باقي بالله
  en: Baqi Billah
  translit: Bāqī Billāh
died: 1012
prominence: 2
fields:
  - sufi
regions:
  - south-asia
aliases:
  kunya:
    - أبو المؤيد
  laqab:
    - رضي الدين
  nisba:
    - النقشبندي
ids:
  tdv: baki-billah
sources:
  - work: tdv
    at: baki-billah
    for:
      - name
      - died
review:
  status: model-labelled
