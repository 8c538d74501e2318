id: ibn-al-naqib-al-misri
name:
  ar: ابن النقيب المصري
  en: Ibn al-Naqib al-Misri
  translit: Ibn al-Naqīb al-Miṣrī
born: 702
died: 769
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
regions:
  - egypt
teachers:
  - taqi-al-din-al-subki
  - abu-hayyan-al-andalusi
aliases:
  known-as:
    - ابن النقيب
    - أحمد بن النقيب المصري
  full:
    - أحمد بن لؤلؤ بن عبد الله
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - الرومي
    - المصري
    - الشافعي
ids:
  shamela: 2370
  openiti: 0769IbnLuluShihabDinIbnNaqibShafici
  wikidata: Q13426754
  tdv: ibnun-nakib-el-misri
sources:
  - work: kahhala
    at: 2/55
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/112
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibnun-nakib-el-misri
    for:
      - name
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
