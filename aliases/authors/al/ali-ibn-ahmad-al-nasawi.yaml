id: ali-ibn-ahmad-al-nasawi
name:
  ar: علي بن أحمد النسوي
  en: Ali ibn Ahmad al-Nasawi
  translit: ʻAlī ibn Aḥmad al-Nasawī
died: 5th century
prominence: 2
fields:
  - mathematician
  - astronomer
regions:
  - iran
aliases:
  full:
    - علي بن أحمد
  kunya:
    - أبو الحسن
ids:
  tdv: nesevi-ali-b-ahmed
sources:
  - work: tdv
    at: nesevi-ali-b-ahmed
    for:
      - name
review:
  status: model-labelled
