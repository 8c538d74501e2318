id: ahmad-mustafa-al-maraghi
name:
  ar: أحمد مصطفى المراغي
  en: Ahmad Mustafa al-Maraghi
  translit: Aḥmad Muṣṭafá al-Marāghī
born: about 1300
died: 1371
prominence: 3
tradition: sunni
regions:
  - egypt
aliases:
  known-as:
    - المراغي
  full:
    - أحمد بن مصطفى
  nisba:
    - المراغي
ids:
  shamela: 1328
  openiti: 1371AhmadMustafaMaraghi
  wikidata: Q12179107
note: Quran commentator, not Muhammad Mustafa al-Maraghi, the rector of al-Azhar.
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
