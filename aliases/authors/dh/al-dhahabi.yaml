id: al-dhahabi
name:
  ar: الذهبي
  en: al-Dhahabi
  translit: al-Dhahabī
born: 673
died: 748
prominence: 5
school: shafii
tradition: sunni
fields:
  - traditionist
  - historian
regions:
  - syria
teachers:
  - al-mizzi
  - ibn-taymiyya
  - ibn-daqiq-al-id
  - alam-al-din-al-birzali
aliases:
  known-as:
    - شمس الدين الذهبي
  full:
    - محمد بن أحمد بن عثمان بن قايماز
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - الذهبي
    - التركماني
    - الدمشقي
    - الشافعي
ids:
  shamela: 362
  openiti: 0748Dhahabi
  wikidata: Q293554
  viaf: "90043051"
  tdv: zehebi
note: Historian, biographer and hadith critic of Damascus.
sources:
  - work: kahhala
    at: 8/289
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/154
    for:
      - name
      - born
      - died
  - work: tdv
    at: zehebi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
