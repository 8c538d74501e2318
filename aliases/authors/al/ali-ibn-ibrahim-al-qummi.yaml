id: ali-ibn-ibrahim-al-qummi
name:
  ar: علي بن إبراهيم القمي
  en: Ali ibn Ibrahim al-Qummi
  translit: ʻAlī ibn Ibrāhīm al-Qummī
died: after 307
prominence: 3
school: jafari
tradition: twelver
regions:
  - iran
aliases:
  full:
    - علي بن إبراهيم بن هاشم
  kunya:
    - أبو الحسن
  nisba:
    - القمي
review:
  status: model-labelled
