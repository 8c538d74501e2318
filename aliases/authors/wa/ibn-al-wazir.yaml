id: ibn-al-wazir
name:
  ar: ابن الوزير
  en: Ibn al-Wazir
  translit: Ibn al-Wazīr
born: 775
died: 840
prominence: 3
regions:
  - yemen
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
  tdv: ibnul-vezir-ebu-abdullah
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
