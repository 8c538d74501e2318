id: bakhtavar-khan
name:
  ar: بختاور خان
  en: Bakhtavar Khan
  translit: Bakhtāvar Khān
died: 1096
prominence: 2
fields:
  - historian
  - statesman
regions:
  - south-asia
ids:
  tdv: bahtaver-han
sources:
  - work: tdv
    at: bahtaver-han
    for:
      - name
      - died
review:
  status: model-labelled
