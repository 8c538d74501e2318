id: shihab-al-din-al-ramli
name:
  ar: شهاب الدين الرملي
  en: Shihab al-Din al-Ramli
  translit: Shihāb al-Dīn al-Ramlī
died: 957
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
regions:
  - egypt
teachers:
  - zakariyya-al-ansari
aliases:
  known-as:
    - الشهاب الرملي
    - الرملي الكبير
  full:
    - أحمد بن حمزة
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - الرملي
    - الأنصاري
    - الشافعي
ids:
  shamela: 1355
  openiti: 0957ShihabDinRamli
  wikidata: Q12219176
  tdv: remli-sehabeddin
note: Shafi'i mufti of Cairo, father of Shams al-Din al-Ramli.
sources:
  - work: kahhala
    at: 1/224
    for:
      - name
      - died
      - school
  - work: tdv
    at: remli-sehabeddin
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
