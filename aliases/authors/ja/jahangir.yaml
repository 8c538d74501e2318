id: jahangir
name:
  ar: جهانكير
  en: Jahangir
  translit: Jahāngīr
born: 977
died: 1037
prominence: 3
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
    for:
      - died
review:
  status: model-labelled
