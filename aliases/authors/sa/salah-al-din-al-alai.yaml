id: salah-al-din-al-alai
name:
  ar: صلاح الدين العلائي
  en: Salah al-Din al-Ala'i
died: 761
prominence: 2
aliases:
  known-as:
    - العلائي
  full:
    - خليل بن كيكلدي بن عبد الله
  kunya:
    - أبو سعيد
  laqab:
    - صلاح الدين
  nisba:
    - العلائي
    - الدمشقي
    - الشافعي
ids:
  shamela: 724
  openiti: 0761IbnKaykaldiCalai
  wikidata: Q12190370
  tdv: alai
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
