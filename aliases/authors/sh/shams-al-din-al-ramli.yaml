id: shams-al-din-al-ramli
name:
  ar: شمس الدين الرملي
  en: Shams al-Din al-Ramli
  translit: Shams al-Dīn al-Ramlī
born: 919
died: 1004
prominence: 4
school: shafii
tradition: sunni
fields:
  - jurist
regions:
  - egypt
teachers:
  - shihab-al-din-al-ramli
  - zakariyya-al-ansari
aliases:
  known-as:
    - الرملي
    - الشمس الرملي
  full:
    - محمد بن أحمد بن حمزة
  laqab:
    - شمس الدين
  nisba:
    - الرملي
    - الأنصاري
    - المصري
    - الشافعي
  epithet:
    - الشافعي الصغير
ids:
  shamela: 498
  openiti: 1004ShamsDinRamli
  wikidata: Q60843105
  tdv: remli-semseddin
note: Leading Shafi'i mufti of Egypt, son of Shihab al-Din al-Ramli.
sources:
  - work: kahhala
    at: 8/255
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/261
    for:
      - name
      - born
      - died
  - work: tdv
    at: remli-semseddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
