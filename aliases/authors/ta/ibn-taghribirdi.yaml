id: ibn-taghribirdi
name:
  ar: ابن تغري بردي
  en: Ibn Taghribirdi
  translit: Ibn Taghrī Birdī
born: about 813
died: 874
prominence: 3
school: hanafi
tradition: sunni
fields:
  - historian
regions:
  - egypt
teachers:
  - al-maqrizi
  - badr-al-din-al-ayni
aliases:
  full:
    - يوسف بن تغري بردي بن عبد الله
  kunya:
    - أبو المحاسن
  laqab:
    - جمال الدين
  nisba:
    - الأتابكي
    - الظاهري
    - الحنفي
ids:
  shamela: 679
  openiti: 0874IbnTaghribirdi
  wikidata: Q481499
  viaf: "34592187"
  lc: n84200890
  tdv: ibn-tagriberdi
sources:
  - work: kahhala
    at: 13/282
    for:
      - name
      - died
      - school
    says:
      born: 813
  - work: hadiyya
    at: 2/560
    for:
      - name
      - died
    says:
      born: 813
  - work: zirikli
    at: ابن تغري بردي
    for:
      - name
      - died
      - school
    says:
      born: 813
  - work: tdv
    at: ibn-tagriberdi
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
