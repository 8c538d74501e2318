id: ali-ahmad-bakathir
name:
  ar: علي أحمد باكثير
  en: Ali Ahmad Bakathir
  translit: ʻAlī Aḥmad Bākathīr
died: 1389
prominence: 3
fields:
  - litterateur
regions:
  - egypt
review:
  status: model-labelled
