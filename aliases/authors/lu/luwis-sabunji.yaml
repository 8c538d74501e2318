id: luwis-sabunji
name:
  ar: لويس صابونجي
  en: Luwis Sabunji
  translit: Luwīs Ṣābūnjī
born: 1254
died: 1350
prominence: 1
tradition: christian
fields:
  - litterateur
aliases:
  full:
    - لويس بن يعقوب بن إبراهيم
sources:
  - work: kahhala
    at: 8/161
    for:
      - name
      - born
      - died
review:
  status: model-labelled
