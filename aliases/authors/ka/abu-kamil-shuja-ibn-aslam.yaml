id: abu-kamil-shuja-ibn-aslam
name:
  ar: أبو كامل شجاع بن أسلم
  en: Abu Kamil Shuja ibn Aslam
prominence: 2
regions:
  - egypt
aliases:
  nisba:
    - المصري
review:
  status: model-labelled
