id: ali-ibn-al-jad
name:
  ar: علي بن الجعد
  en: Ali ibn al-Ja'd
died: 230
prominence: 2
aliases:
  known-as:
    - ابن الجعد
  full:
    - علي بن الجعد بن عبيد
  kunya:
    - أبو الحسن
  nisba:
    - الجوهري
    - البغدادي
ids:
  shamela: 393
  openiti: 0230CaliIbnJacd
  wikidata: Q20418287
  tdv: ali-b-cad
sources:
  - work: kahhala
    at: 7/51
    for:
      - name
      - died
  - work: hadiyya
    at: 1/669
    for:
      - name
      - died
  - work: taqrib
    at: "4698"
    for:
      - name
      - died
  - work: tdv
    at: ali-b-cad
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
