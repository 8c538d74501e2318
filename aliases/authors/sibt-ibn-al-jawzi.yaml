id: sibt-ibn-al-jawzi
name:
  ar: سبط ابن الجوزي
  en: Sibt Ibn al-Jawzi
died: 654
prominence: 3
aliases:
  full:
    - يوسف بن قزأوغلي بن عبد الله
  kunya:
    - أبو المظفر
  laqab:
    - شمس الدين
  nisba:
    - البغدادي
    - الحنفي
ids:
  shamela: 1700
  openiti: 0654SibtIbnJawzi
  wikidata: Q846343
review:
  status: model-labelled
