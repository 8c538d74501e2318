id: majd-al-din-al-baghdadi
name:
  ar: مجد الدين البغدادي
  en: Majd al-Din al-Baghdadi
  translit: Majd al-Dīn al-Baghdādī
died: about 616
prominence: 2
fields:
  - sufi
regions:
  - central-asia
aliases:
  full:
    - شرف بن المؤيد بن أبي الفتح
  kunya:
    - أبو سعيد
ids:
  tdv: mecduddin-el-bagdadi
sources:
  - work: kahhala
    at: 4/297
    for:
      - name
    says:
      died: 616
  - work: hadiyya
    at: 1/415
    for:
      - name
    says:
      died: 616
  - work: tdv
    at: mecduddin-el-bagdadi
    for:
      - name
review:
  status: model-labelled
