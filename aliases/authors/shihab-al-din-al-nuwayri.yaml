id: shihab-al-din-al-nuwayri
name:
  ar: شهاب الدين النويري
  en: Shihab al-Din al-Nuwayri
died: 733
prominence: 3
aliases:
  known-as:
    - النويري
  full:
    - أحمد بن عبد الوهاب بن محمد
  laqab:
    - شهاب الدين
  nisba:
    - النويري
    - البكري
ids:
  shamela: 796
  openiti: 0733Nuwayri
  wikidata: Q288067
review:
  status: model-labelled
