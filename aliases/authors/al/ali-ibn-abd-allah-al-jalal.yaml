id: ali-ibn-abd-allah-al-jalal
name:
  ar: علي بن عبد الله الجلال
  en: Ali ibn Abd Allah al-Jalal
  translit: ʻAlī ibn ʻAbd Allāh al-Jalāl
born: 1169
died: 1225
prominence: 1
regions:
  - yemen
aliases:
  full:
    - علي بن عبد الله بن أحمد بن محمد
  nisba:
    - الحسني
    - الصنعاني
sources:
  - work: kahhala
    at: 7/130
    for:
      - name
      - born
      - died
review:
  status: model-labelled
