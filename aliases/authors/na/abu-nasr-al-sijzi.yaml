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
  - work: kahhala
    at: 6/239
    for:
      - name
      - died
  - work: hadiyya
    at: 1/648
    for:
      - name
      - died
  - work: zirikli
    at: عبيد الله السجزي
    for:
      - name
      - died
  - work: tdv
    at: ebu-nasr-es-siczi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
