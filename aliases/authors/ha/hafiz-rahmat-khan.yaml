id: hafiz-rahmat-khan
name:
  ar: حافظ رحمت خان
  en: Hafiz Rahmat Khan
  translit: Ḥāfiẓ Raḥmat Khān
died: 1188
prominence: 2
fields:
  - statesman
regions:
  - south-asia
ids:
  tdv: hafiz-rahmet-han
sources:
  - work: tdv
    at: hafiz-rahmet-han
    for:
      - name
      - died
  - work: fihrist
    at: person_63646020
    for:
      - name
review:
  status: model-labelled
