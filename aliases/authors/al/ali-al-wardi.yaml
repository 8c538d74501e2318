id: ali-al-wardi
name:
  ar: علي الوردي
  en: Ali al-Wardi
  translit: ʻAlī al-Wardī
died: 1416
prominence: 3
fields:
  - thinker
regions:
  - iraq
review:
  status: model-labelled
