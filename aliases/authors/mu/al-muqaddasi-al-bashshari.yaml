id: al-muqaddasi-al-bashshari
name:
  ar: المقدسي البشاري
  en: al-Muqaddasi al-Bashshari
  translit: al-Muqaddasī al-Bashshārī
born: about 335
died: about 380
prominence: 3
fields:
  - geographer
regions:
  - palestine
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
sources:
  - work: kahhala
    at: 8/238
    for:
      - name
    says:
      born: 336
      died: 375
  - work: hadiyya
    at: 2/62
    for:
      - name
    says:
      died: about 414
  - work: shamela
    for:
      - died
review:
  status: model-labelled
