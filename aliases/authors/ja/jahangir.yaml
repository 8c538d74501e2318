id: jahangir
name:
  ar: جهانكير
  en: Jahangir
  translit: Jahāngīr
born: 977
died: 1037
prominence: 3
fields:
  - statesman
regions:
  - south-asia
aliases:
  laqab:
    - نور الدين
ids:
  viaf: "38320916"
  tdv: cihangir
sources:
  - work: tdv
    at: cihangir
    for:
      - died
review:
  status: model-labelled
