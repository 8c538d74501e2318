id: taqi-al-din-al-subki
name:
  ar: تقي الدين السبكي
  en: Taqi al-Din al-Subki
  translit: Taqī al-Dīn al-Subkī
born: 683
died: 756
prominence: 4
school: shafii
tradition: sunni
theology: ashari
fields:
  - jurist
regions:
  - egypt
  - syria
teachers:
  - ibn-al-rifa
  - abu-hayyan-al-andalusi
  - ibn-ata-allah-al-iskandari
aliases:
  known-as:
    - السبكي
    - التقي السبكي
  full:
    - علي بن عبد الكافي بن علي
  kunya:
    - أبو الحسن
  laqab:
    - تقي الدين
  nisba:
    - السبكي
    - الأنصاري
    - الشافعي
ids:
  shamela: 437
  openiti: 0756TaqiDinSubki
  wikidata: Q12202948
  lc: n84020873
  tdv: subki-takiyyuddin
note: Shafi'i jurist and chief judge of Damascus, father of Taj al-Din al-Subki.
sources:
  - work: kahhala
    at: 7/127
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/720
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: subki-takiyyuddin
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
