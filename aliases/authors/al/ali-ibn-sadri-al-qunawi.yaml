id: ali-ibn-sadri-al-qunawi
name:
  ar: علي بن صدري القونوي
  en: Ali ibn Sadri al-Qunawi
  translit: ʻAlī ibn Ṣadrī al-Qūnawī
died: 1216
prominence: 1
regions:
  - anatolia
aliases:
  laqab:
    - بدر الدين
sources:
  - work: kahhala
    at: 7/110
    for:
      - name
      - died
  - work: hadiyya
    at: 1/772
    for:
      - name
      - died
review:
  status: model-labelled
