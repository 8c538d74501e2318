id: shams-al-din-ibn-muflih
name:
  ar: شمس الدين ابن مفلح
  en: Shams al-Din Ibn Muflih
died: 763
prominence: 3
aliases:
  known-as:
    - ابن مفلح
  full:
    - محمد بن مفلح بن محمد بن مفرج
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - المقدسي
    - الراميني
    - الصالحي
    - الحنبلي
ids:
  shamela: 579
  openiti: 0763IbnMuflihMaqdisi
  wikidata: Q5984233
review:
  status: model-labelled
