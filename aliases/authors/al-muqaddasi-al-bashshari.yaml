id: al-muqaddasi-al-bashshari
name:
  ar: المقدسي البشاري
  en: al-Muqaddasi al-Bashshari
died: about 380
prominence: 3
aliases:
  known-as:
    - المقدسي
    - al-Muqaddasi
  full:
    - محمد بن أحمد بن أبي بكر
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - المقدسي
    - البشاري
ids:
  shamela: 760
  openiti: 0390Muqaddasi
  wikidata: Q294116
review:
  status: model-labelled
