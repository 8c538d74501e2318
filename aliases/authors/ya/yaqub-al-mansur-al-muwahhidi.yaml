id: yaqub-al-mansur-al-muwahhidi
name:
  ar: يعقوب المنصور الموحدي
  en: Ya'qub al-Mansur al-Muwahhidi
  translit: Yaʻqūb al-Manṣūr al-Muwaḥḥidī
died: 595
prominence: 2
fields:
  - statesman
regions:
  - morocco
  - andalus
aliases:
  full:
    - يعقوب بن يوسف بن عبد المؤمن
  kunya:
    - أبو يوسف
ids:
  tdv: ebu-yusuf-el-mansur
sources:
  - work: kahhala
    at: 13/255
    for:
      - name
      - died
  - work: hadiyya
    at: 2/545
    for:
      - name
      - died
  - work: tdv
    at: ebu-yusuf-el-mansur
    for:
      - name
      - died
review:
  status: model-labelled
