id: ali-ibrahim-khan
name:
  ar: علي إبراهيم خان
  en: Ali Ibrahim Khan
  translit: ʻAlī Ibrāhīm Khān
died: 1208
prominence: 2
fields:
  - historian
regions:
  - south-asia
ids:
  tdv: ali-ibrahim-han
sources:
  - work: fihrist
    at: person_20524990
    for:
      - name
  - work: tdv
    at: ali-ibrahim-han
    for:
      - name
      - died
review:
  status: model-labelled
