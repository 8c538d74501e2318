id: ali-muhammad-al-bab
name:
  ar: علي محمد الباب
  en: Ali Muhammad al-Bab
  translit: ʻAlī Muḥammad al-Bāb
born: 1235
died: 1266
prominence: 3
regions:
  - iran
aliases:
  nisba:
    - الشيرازي
  exonym:
    - The Bab
ids:
  viaf: "9878408"
review:
  status: model-labelled
