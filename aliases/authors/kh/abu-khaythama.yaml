id: abu-khaythama
name:
  ar: أبو خيثمة زهير بن حرب
  en: Abu Khaythama Zuhayr ibn Harb
born: 160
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
  - work: kahhala
    at: 4/186
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/375
    for:
      - name
      - died
  - work: taqrib
    at: "2042"
    for:
      - died
  - work: tdv
    at: ebu-hayseme-zuheyr-b-harb
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
