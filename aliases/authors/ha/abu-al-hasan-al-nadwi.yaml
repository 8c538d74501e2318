id: abu-al-hasan-al-nadwi
name:
  ar: أبو الحسن الندوي
  en: Abu al-Hasan al-Nadwi
  translit: Abū al-Ḥasan al-Nadwī
born: about 1332
died: 1420
prominence: 4
school: hanafi
tradition: sunni
fields:
  - thinker
regions:
  - south-asia
aliases:
  known-as:
    - الندوي
    - أبو الحسن علي الندوي
    - علي ميان ندوي
  full:
    - علي بن عبد الحي بن فخر الدين
  kunya:
    - أبو الحسن
  nisba:
    - الندوي
    - الحسني
  regional:
    - Ali Miyan
ids:
  shamela: 990
  openiti: 1420AbuHasanNadwi
  wikidata: Q3348646
  lc: n50041343
  tdv: nedvi-ebul-hasan
note: Indian scholar and writer in Arabic and Urdu, rector of Nadwat al-Ulama in Lucknow.
sources:
  - work: tdv
    at: nedvi-ebul-hasan
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
