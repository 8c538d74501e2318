id: salih-ibn-ahmad-al-hamadhani
name:
  ar: صالح بن أحمد الهمذاني
  en: Salih ibn Ahmad al-Hamadhani
  translit: Ṣāliḥ ibn Aḥmad al-Hamadhānī
born: 303
died: 384
prominence: 2
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - صالح بن أحمد بن محمد
  kunya:
    - أبو الفضل
  nisba:
    - التميمي
ids:
  tdv: ebul-fazl-el-hemedani
sources:
  - work: kahhala
    at: 4/320
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/422
    for:
      - name
      - born
      - died
  - work: tdv
    at: ebul-fazl-el-hemedani
    for:
      - name
      - died
review:
  status: model-labelled
