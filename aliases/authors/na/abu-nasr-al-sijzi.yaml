id: abu-nasr-al-sijzi
name:
  ar: أبو نصر السجزي
  en: Abu Nasr al-Sijzi
died: 444
prominence: 2
aliases:
  full:
    - عبيد الله بن سعيد بن حاتم
  kunya:
    - أبو نصر
  nisba:
    - السجزي
    - الوائلي
    - البكري
ids:
  shamela: 1439
  openiti: 0444IbnSacidSijzi
  wikidata: Q124768145
  tdv: ebu-nasr-es-siczi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
