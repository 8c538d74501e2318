id: ibn-abd-al-salam-al-minufi
name:
  ar: ابن عبد السلام المنوفي
  en: Ibn Abd al-Salam al-Minufi
  translit: Ibn ʻAbd al-Salām al-Minūfī
born: 847
died: 931
prominence: 2
school: shafii
fields:
  - jurist
  - historian
regions:
  - egypt
aliases:
  full:
    - أحمد بن محمد بن محمد
  kunya:
    - أبو الخير
  laqab:
    - شهاب الدين
ids:
  tdv: ibn-abdusselam-el-menufi
sources:
  - work: kahhala
    at: 2/150
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/140
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-abdusselam-el-menufi
    for:
      - name
      - died
review:
  status: model-labelled
