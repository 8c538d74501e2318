id: ibn-al-wazir
name:
  ar: ابن الوزير
  en: Ibn al-Wazir
  translit: Ibn al-Wazīr
born: 775
died: 840
prominence: 3
fields:
  - theologian
  - traditionist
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
  - work: kahhala
    at: 8/210
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/190
    for:
      - name
      - died
    says:
      born: 765
  - work: zirikli
    at: ابن الوزير
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-vezir-ebu-abdullah
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
