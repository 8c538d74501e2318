id: abu-khaythama
name:
  ar: أبو خيثمة زهير بن حرب
  en: Abu Khaythama Zuhayr ibn Harb
died: 234
prominence: 2
aliases:
  known-as:
    - أبو خيثمة
    - زهير بن حرب
  full:
    - زهير بن حرب بن شداد
  kunya:
    - أبو خيثمة
  nisba:
    - النسائي
    - البغدادي
ids:
  shamela: 314
  openiti: 0234AbuKhaythamaNisai
  wikidata: Q12177972
  tdv: ebu-hayseme-zuheyr-b-harb
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
