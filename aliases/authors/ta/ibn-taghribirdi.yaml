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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
