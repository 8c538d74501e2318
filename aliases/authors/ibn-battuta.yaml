id: ibn-battuta
name:
  ar: ابن بطوطة
  en: Ibn Battuta
died: 770 or 779
prominence: 5
aliases:
  full:
    - محمد بن عبد الله بن محمد بن إبراهيم
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - اللواتي
    - الطنجي
ids:
  shamela: 763
  openiti: 0779IbnBattuta
  wikidata: Q7331
review:
  status: model-labelled
