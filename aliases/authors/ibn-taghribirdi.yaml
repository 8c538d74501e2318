id: ibn-taghribirdi
name:
  ar: ابن تغري بردي
  en: Ibn Taghribirdi
died: 874
prominence: 3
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
review:
  status: model-labelled
