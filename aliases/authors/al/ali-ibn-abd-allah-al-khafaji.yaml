id: ali-ibn-abd-allah-al-khafaji
name:
  ar: علي بن عبد الله الخفاجي
  en: Ali ibn Abd Allah al-Khafaji
  translit: ʻAlī ibn ʻAbd Allāh al-Khafājī
died: about 1200
prominence: 1
fields:
  - astronomer
aliases:
  full:
    - علي بن عبد الله
  laqab:
    - نور الدين
sources:
  - work: kahhala
    at: 7/134
    for:
      - name
    says:
      died: 1200
  - work: hadiyya
    at: 1/771
    for:
      - name
      - died
review:
  status: model-labelled
