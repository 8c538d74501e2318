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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
      - teachers
review:
  status: model-labelled
