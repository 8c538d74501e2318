id: yaqut-al-mustasimi
name:
  ar: ياقوت المستعصمي
  en: Yaqut al-Musta'simi
  translit: Yāqūt al-Mustaʻṣimī
died: 698
prominence: 3
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - ياقوت بن عبد الله
  laqab:
    - جمال الدين
ids:
  tdv: yakut-el-mustasimi
sources:
  - work: kahhala
    at: 13/180
    for:
      - name
      - died
  - work: tdv
    at: yakut-el-mustasimi
    for:
      - name
      - died
review:
  status: model-labelled
