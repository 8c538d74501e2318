id: ibn-hawqal
name:
  ar: ابن حوقل
  en: Ibn Hawqal
  translit: Ibn Ḥawqal
died: after 367
prominence: 3
fields:
  - geographer
regions:
  - jazira
  - iraq
aliases:
  full:
    - محمد بن علي بن حوقل
  kunya:
    - أبو القاسم
  nisba:
    - النصيبي
    - البغدادي
    - الموصلي
ids:
  shamela: 1941
  openiti: 0367IbnHawqal
  wikidata: Q367330
sources:
  - work: kahhala
    at: 11/5
    for:
      - name
    says:
      died: 367
  - work: hadiyya
    at: 2/43
    for:
      - name
    says:
      died: about 350
  - work: zirikli
    at: ابن حوقل
    for:
      - name
      - died
review:
  status: model-labelled
