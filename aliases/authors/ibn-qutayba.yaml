id: ibn-qutayba
name:
  ar: ابن قتيبة
  en: Ibn Qutayba
died: 276
prominence: 4
aliases:
  known-as:
    - ابن قتيبة الدينوري
  full:
    - عبد الله بن مسلم بن قتيبة
  kunya:
    - أبو محمد
  nisba:
    - الدينوري
    - القتيبي
    - القتبي
ids:
  shamela: 249
  openiti: 0276IbnQutaybaDinawari
  wikidata: Q984663
review:
  status: model-labelled
