id: ibn-qutayba
name:
  ar: ابن قتيبة
  en: Ibn Qutayba
  translit: Ibn Qutaybah
born: 213
died: 276
prominence: 4
tradition: sunni
regions:
  - iraq
teachers:
  - ishaq-ibn-rahawayh
  - abu-hatim-al-sijistani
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
  viaf: "300232804"
  tdv: ibn-kuteybe
note: Man of letters, philologist and theologian of Baghdad, for a time judge of Dinawar.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
      - teachers
review:
  status: model-labelled
