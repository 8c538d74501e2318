id: ali-ibn-ibrahim-al-qummi
name:
  ar: علي بن إبراهيم القمي
  en: Ali ibn Ibrahim al-Qummi
  translit: ʻAlī ibn Ibrāhīm al-Qummī
died: after 307
prominence: 3
school: jafari
tradition: twelver
fields:
  - exegete
  - traditionist
regions:
  - iran
aliases:
  full:
    - علي بن إبراهيم بن هاشم
  kunya:
    - أبو الحسن
  nisba:
    - القمي
sources:
  - work: kahhala
    at: 7/9
    for:
      - name
    says:
      died: alive before 329
  - work: hadiyya
    at: 1/678
    for:
      - name
    says:
      died: about 285
review:
  status: model-labelled
