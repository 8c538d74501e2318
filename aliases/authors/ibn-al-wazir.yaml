id: ibn-al-wazir
name:
  ar: ابن الوزير
  en: Ibn al-Wazir
died: 840
prominence: 3
aliases:
  full:
    - محمد بن إبراهيم بن علي بن المرتضى
  kunya:
    - أبو عبد الله
  laqab:
    - عز الدين
  nisba:
    - اليماني
    - الحسني
    - القاسمي
ids:
  shamela: 2280
  openiti: 0840IbnWazirYamani
  wikidata: Q12240076
review:
  status: model-labelled
