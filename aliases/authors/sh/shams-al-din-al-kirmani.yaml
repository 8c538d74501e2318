id: shams-al-din-al-kirmani
name:
  ar: شمس الدين الكرماني
  en: Shams al-Din al-Kirmani
  translit: Shams al-Dīn al-Kirmānī
born: 717
died: 786
prominence: 3
school: shafii
tradition: sunni
regions:
  - iraq
teachers:
  - adud-al-din-al-iji
aliases:
  known-as:
    - الكرماني
  full:
    - محمد بن يوسف بن علي
  laqab:
    - شمس الدين
  nisba:
    - الكرماني
    - البغدادي
    - الشافعي
ids:
  shamela: 2656
  openiti: 0786ShamsDinKirmani
  wikidata: Q7487680
  tdv: kirmani-semseddin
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
