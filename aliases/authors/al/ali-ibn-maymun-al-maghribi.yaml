id: ali-ibn-maymun-al-maghribi
name:
  ar: علي بن ميمون المغربي
  en: Ali ibn Maymun al-Maghribi
  translit: ʻAlī ibn Maymūn al-Maghribī
born: 854
died: 917
prominence: 2
school: maliki
fields:
  - sufi
regions:
  - morocco
  - syria
aliases:
  full:
    - علي بن ميمون بن أبي بكر
  kunya:
    - أبو الحسن
  nisba:
    - الغماري
    - الفاسي
ids:
  openiti: 0917CaliIbnMaymun
  tdv: ali-b-meymun
sources:
  - work: kahhala
    at: 7/251
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/741
    for:
      - name
      - died
  - work: openiti
    at: 0917CaliIbnMaymun
    for:
      - name
      - died
  - work: tdv
    at: ali-b-meymun
    for:
      - name
      - died
review:
  status: model-labelled
