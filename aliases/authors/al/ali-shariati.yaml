id: ali-shariati
name:
  ar: علي شريعتي
  en: Ali Shari'ati
  translit: ʻAlī Sharīʻatī
died: 1397
prominence: 4
fields:
  - thinker
regions:
  - iran
ids:
  tdv: seriati-ali
sources:
  - work: tdv
    at: seriati-ali
    for:
      - name
review:
  status: model-labelled
