id: al-hakim-al-naysaburi
name:
  ar: الحاكم النيسابوري
  en: al-Hakim al-Naysaburi
died: 405
prominence: 4
aliases:
  known-as:
    - الحاكم
    - أبو عبد الله الحاكم
    - ابن البيع
    - al-Hakim al-Nishapuri
  full:
    - محمد بن عبد الله بن محمد بن حمدويه
  kunya:
    - أبو عبد الله
  laqab:
    - الحاكم
  nisba:
    - النيسابوري
    - الضبي
    - الطهماني
ids:
  shamela: 231
  openiti: 0405HakimNaysaburi
  wikidata: Q1093121
review:
  status: model-labelled
