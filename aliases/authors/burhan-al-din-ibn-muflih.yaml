id: burhan-al-din-ibn-muflih
name:
  ar: برهان الدين ابن مفلح
  en: Burhan al-Din Ibn Muflih
died: 884
prominence: 3
aliases:
  known-as:
    - ابن مفلح الحفيد
    - ابن مفلح
    - صاحب المبدع
  full:
    - إبراهيم بن محمد بن عبد الله بن محمد بن مفلح
  kunya:
    - أبو إسحاق
  laqab:
    - برهان الدين
  nisba:
    - الدمشقي
    - الحنبلي
ids:
  shamela: 900
  openiti: 0884AbuIshaqIbnMuflih
review:
  status: model-labelled
