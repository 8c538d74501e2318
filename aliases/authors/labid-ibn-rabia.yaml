id: labid-ibn-rabia
name:
  ar: لبيد بن ربيعة
  en: Labid ibn Rabi'a
died: 41
prominence: 4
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
review:
  status: model-labelled
