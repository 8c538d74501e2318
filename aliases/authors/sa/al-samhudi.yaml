id: al-samhudi
name:
  ar: السمهودي
  en: al-Samhudi
  translit: al-Samhūdī
born: 844
died: 911
prominence: 3
school: shafii
tradition: sunni
fields:
  - historian
regions:
  - hijaz
teachers:
  - jalal-al-din-al-mahalli
  - zakariyya-al-ansari
aliases:
  full:
    - علي بن عبد الله بن أحمد
  kunya:
    - أبو الحسن
  laqab:
    - نور الدين
  nisba:
    - السمهودي
    - الحسني
    - الشافعي
ids:
  shamela: 756
  openiti: 0911Samhudi
  wikidata: Q12188541
  viaf: "96961959"
  lc: n84033080
  tdv: semhudi
sources:
  - work: kahhala
    at: 7/129
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/740
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: semhudi
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
