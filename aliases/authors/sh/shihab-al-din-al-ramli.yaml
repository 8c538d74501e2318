id: shihab-al-din-al-ramli
name:
  ar: شهاب الدين الرملي
  en: Shihab al-Din al-Ramli
  translit: Shihāb al-Dīn al-Ramlī
died: 957
prominence: 3
school: shafii
tradition: sunni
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
