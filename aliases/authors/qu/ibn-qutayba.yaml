id: ibn-qutayba
name:
  ar: ابن قتيبة
  en: Ibn Qutayba
  translit: Ibn Qutaybah
born: 213
died: 276
prominence: 4
tradition: sunni
fields:
  - litterateur
  - philologist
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
  - work: kahhala
    at: 6/150
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/441
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-kuteybe
    for:
      - name
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
