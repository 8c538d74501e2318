id: ibn-hajar-al-haytami
name:
  ar: ابن حجر الهيتمي
  en: Ibn Hajar al-Haytami
  translit: Ibn Ḥajar al-Haytamī
born: 909
died: 974
prominence: 4
school: shafii
tradition: sunni
theology: ashari
fields:
  - jurist
  - traditionist
regions:
  - egypt
  - hijaz
teachers:
  - zakariyya-al-ansari
  - shihab-al-din-al-ramli
aliases:
  known-as:
    - الهيتمي
    - ابن حجر المكي
    - ابن حجر
  full:
    - أحمد بن محمد بن علي بن حجر
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - الهيتمي
    - المكي
    - السعدي
    - الأنصاري
    - الشافعي
ids:
  shamela: 479
  openiti: 0974IbnHajarHaytami
  viaf: "100387532"
  tdv: ibn-hacer-el-heytemi
note: Egyptian-born Shafi'i jurist of Mecca, not Ibn Hajar al-Asqalani.
sources:
  - work: kahhala
    at: 2/152
    for:
      - name
      - born
      - school
    says:
      died: 973
  - work: hadiyya
    at: 1/146
    for:
      - name
      - died
      - school
    says:
      born: 899
  - work: zirikli
    at: ابن حجر الهيتمي
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-hacer-el-heytemi
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
