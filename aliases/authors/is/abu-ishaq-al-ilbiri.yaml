id: abu-ishaq-al-ilbiri
name:
  ar: أبو إسحاق الإلبيري
  en: Abu Ishaq al-Ilbiri
died: about 460
prominence: 2
aliases:
  known-as:
    - الإلبيري
  full:
    - إبراهيم بن مسعود بن سعيد
  kunya:
    - أبو إسحاق
  nisba:
    - الإلبيري
    - التجيبي
ids:
  shamela: 1754
  openiti: 0460AbuIshaqIlbiri
  wikidata: Q11903899
  tdv: ebu-ishak-el-ilbiri
sources:
  - work: tdv
    at: ebu-ishak-el-ilbiri
    for:
      - name
review:
  status: model-labelled
