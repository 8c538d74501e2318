id: labid-ibn-rabia
name:
  ar: لبيد بن ربيعة
  en: Labid ibn Rabi'a
  translit: Labīd ibn Rabīʻah
died: 41
prominence: 4
fields:
  - poet
regions:
  - najd
aliases:
  known-as:
    - لبيد
  full:
    - لبيد بن ربيعة بن مالك
  kunya:
    - أبو عقيل
  nisba:
    - العامري
ids:
  shamela: 2288
  openiti: 0041LabidIbnRabica
  wikidata: Q924484
  viaf: "12302018"
  tdv: lebid-b-rebia
note: Poet of one of the Mu'allaqat who lived to become a Companion.
sources:
  - work: kahhala
    at: 8/152
    for:
      - name
      - died
  - work: tdv
    at: lebid-b-rebia
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
