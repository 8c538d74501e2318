id: sufyan-ibn-uyayna
name:
  ar: سفيان بن عيينة
  en: Sufyan ibn Uyayna
died: 198
prominence: 4
aliases:
  known-as:
    - ابن عيينة
  full:
    - سفيان بن عيينة بن ميمون
  kunya:
    - أبو محمد
  nisba:
    - الهلالي
    - الكوفي
    - المكي
ids:
  shamela: 251
  openiti: 0198SufyanIbnCuyayna
  wikidata: Q7634669
review:
  status: model-labelled
