id: ali-ibn-al-abbas-al-majusi
name:
  ar: علي بن العباس المجوسي
  en: Ali ibn al-Abbas al-Majusi
  translit: ʻAlī ibn al-ʻAbbās al-Majūsī
died: about 384
prominence: 3
regions:
  - iran
aliases:
  nisba:
    - المجوسي
    - الأهوازي
  exonym:
    - Haly Abbas
ids:
  viaf: "9955882"
  tdv: ali-b-abbas-el-mecusi
review:
  status: model-labelled
