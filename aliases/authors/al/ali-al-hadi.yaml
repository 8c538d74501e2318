id: ali-al-hadi
name:
  ar: علي الهادي
  en: Ali al-Hadi
  translit: ʻAlī al-Hādī
died: 254
prominence: 4
regions:
  - iraq
aliases:
  full:
    - علي بن محمد بن علي
  kunya:
    - أبو الحسن
  laqab:
    - النقي
ids:
  tdv: ali-el-hadi
sources:
  - work: tdv
    at: ali-el-hadi
    for:
      - name
      - died
review:
  status: model-labelled
