id: ali-shariati
name:
  ar: علي شريعتي
  en: Ali Shari'ati
  translit: ʻAlī Sharīʻatī
died: 1397
prominence: 4
regions:
  - iran
review:
  status: model-labelled
