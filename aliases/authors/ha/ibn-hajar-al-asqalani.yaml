id: ibn-hajar-al-asqalani
name:
  ar: ابن حجر العسقلاني
  en: Ibn Hajar al-Asqalani
  translit: Ibn Ḥajar al-ʻAsqalānī
born: 773
died: 852
prominence: 5
school: shafii
tradition: sunni
fields:
  - traditionist
  - historian
regions:
  - egypt
teachers:
  - zayn-al-din-al-iraqi
  - siraj-al-din-al-bulqini
  - ibn-al-mulaqqin
  - nur-al-din-al-haythami
aliases:
  known-as:
    - ابن حجر
    - الحافظ ابن حجر
    - العسقلاني
  full:
    - أحمد بن علي بن محمد بن حجر
  kunya:
    - أبو الفضل
  laqab:
    - شهاب الدين
  nisba:
    - العسقلاني
    - الكناني
    - المصري
    - الشافعي
ids:
  shamela: 202
  openiti: 0852IbnHajarCasqalani
  wikidata: Q471116
  viaf: "71525784"
  tdv: ibn-hacer-el-askalani
note: Traditionist and chief judge of Cairo, commentator on al-Bukhari; not Ibn Hajar al-Haytami.
sources:
  - work: kahhala
    at: 2/20
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/128
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-hacer-el-askalani
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
