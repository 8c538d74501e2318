id: al-jabarti
name:
  ar: الجبرتي
  en: al-Jabarti
died: 1237 or 1240
prominence: 4
aliases:
  full:
    - عبد الرحمن بن حسن
  nisba:
    - الجبرتي
    - المصري
    - الحنفي
ids:
  shamela: 729
  openiti: 1237Jabarti
  wikidata: Q658401
review:
  status: model-labelled
