id: allal-al-fasi
name:
  ar: علال الفاسي
  en: Allal al-Fasi
  translit: ʻAllāl al-Fāsī
died: 1394
prominence: 3
regions:
  - morocco
review:
  status: model-labelled
