id: ibn-al-hajj-al-abdari
name:
  ar: ابن الحاج العبدري
  en: Ibn al-Hajj al-Abdari
  translit: Ibn al-Ḥājj al-ʻAbdarī
died: 737
prominence: 3
school: maliki
tradition: sunni
regions:
  - morocco
  - egypt
teachers:
  - ibn-abi-jamra
aliases:
  known-as:
    - ابن الحاج
  full:
    - محمد بن محمد بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - العبدري
    - الفاسي
    - المالكي
ids:
  shamela: 654
  openiti: 0737IbnMuhammadIbnHajjFasi
  lc: n89239785
  tdv: ibnul-hac-el-abderi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
