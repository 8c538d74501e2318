id: ali-ibn-ahmad-al-imrani
name:
  ar: علي بن أحمد العمراني
  en: Ali ibn Ahmad al-Imrani
  translit: ʻAlī ibn Aḥmad al-ʻImrānī
died: 344
prominence: 2
fields:
  - mathematician
  - astronomer
regions:
  - jazira
aliases:
  full:
    - علي بن أحمد
  nisba:
    - الموصلي
ids:
  tdv: ali-b-ahmed-el-imrani
sources:
  - work: kahhala
    at: 7/22
    for:
      - name
      - died
  - work: hadiyya
    at: 1/679
    for:
      - name
      - died
  - work: tdv
    at: ali-b-ahmed-el-imrani
    for:
      - name
      - died
review:
  status: model-labelled
