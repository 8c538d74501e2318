id: al-taftazani
name:
  ar: التفتازاني
  en: al-Taftazani
died: 792 or 793
prominence: 4
aliases:
  known-as:
    - السعد التفتازاني
  full:
    - مسعود بن عمر بن عبد الله
  laqab:
    - سعد الدين
  nisba:
    - التفتازاني
ids:
  shamela: 631
  openiti: 0792IbnCumarTaftazani
  wikidata: Q764947
review:
  status: model-labelled
