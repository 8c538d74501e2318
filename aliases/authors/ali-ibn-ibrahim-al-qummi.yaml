id: ali-ibn-ibrahim-al-qummi
name:
  ar: علي بن إبراهيم القمي
  en: Ali ibn Ibrahim al-Qummi
died: after 307
prominence: 3
aliases:
  full:
    - علي بن إبراهيم بن هاشم
  kunya:
    - أبو الحسن
  nisba:
    - القمي
review:
  status: model-labelled
