id: allal-al-fasi
name:
  ar: علال الفاسي
  en: Allal al-Fasi
  translit: ʻAllāl al-Fāsī
died: 1394
prominence: 3
fields:
  - thinker
regions:
  - morocco
ids:
  tdv: allal-el-fasi
sources:
  - work: tdv
    at: allal-el-fasi
    for:
      - name
review:
  status: model-labelled
