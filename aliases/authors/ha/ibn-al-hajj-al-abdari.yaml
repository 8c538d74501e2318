id: ibn-al-hajj-al-abdari
name:
  ar: ابن الحاج العبدري
  en: Ibn al-Hajj al-Abdari
  translit: Ibn al-Ḥājj al-ʻAbdarī
died: 737
prominence: 3
school: maliki
tradition: sunni
fields:
  - jurist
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
  - work: kahhala
    at: 11/284
    for:
      - name
      - died
  - work: hadiyya
    at: 2/149
    for:
      - name
      - died
      - school
  - work: zirikli
    at: ابن الحاج
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibnul-hac-el-abderi
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
