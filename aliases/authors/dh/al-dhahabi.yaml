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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
