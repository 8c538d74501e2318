id: ali-ibn-al-abbas-al-majusi
name:
  ar: علي بن العباس المجوسي
  en: Ali ibn al-Abbas al-Majusi
  translit: ʻAlī ibn al-ʻAbbās al-Majūsī
died: about 384
prominence: 3
fields:
  - physician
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
sources:
  - work: kahhala
    at: 7/116
    for:
      - name
    says:
      died: alive before 384
  - work: hadiyya
    at: 1/683
    for:
      - name
      - died
  - work: tdv
    at: ali-b-abbas-el-mecusi
    for:
      - name
review:
  status: model-labelled
