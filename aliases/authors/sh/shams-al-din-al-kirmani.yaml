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
fields:
  - traditionist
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
  - work: kahhala
    at: 12/129
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/172
    for:
      - name
      - died
      - school
    says:
      born: 718
  - work: tdv
    at: kirmani-semseddin
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
