id: ibn-al-mulaqqin
name:
  ar: ابن الملقن
  en: Ibn al-Mulaqqin
  translit: Ibn al-Mulaqqin
born: 723
died: 804
prominence: 3
school: shafii
tradition: sunni
fields:
  - traditionist
  - jurist
regions:
  - egypt
teachers:
  - al-isnawi
  - mughultay
  - taqi-al-din-al-subki
  - ibn-sayyid-al-nas
aliases:
  full:
    - عمر بن علي بن أحمد
  kunya:
    - أبو حفص
  laqab:
    - سراج الدين
  nisba:
    - الأنصاري
    - المصري
    - الشافعي
ids:
  shamela: 709
  openiti: 0804IbnMulaqqin
  wikidata: Q6534585
  tdv: ibnul-mulakkin
sources:
  - work: kahhala
    at: 7/297
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/791
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: ابن الملقن
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibnul-mulakkin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
