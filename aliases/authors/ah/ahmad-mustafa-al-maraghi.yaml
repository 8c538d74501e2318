id: ahmad-mustafa-al-maraghi
name:
  ar: أحمد مصطفى المراغي
  en: Ahmad Mustafa al-Maraghi
  translit: Aḥmad Muṣṭafá al-Marāghī
born: about 1300
died: 1371
prominence: 3
tradition: sunni
fields:
  - exegete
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
  tdv: meragi-ahmed-mustafa
note: Qur'an commentator, not Muhammad Mustafa al-Maraghi, the rector of al-Azhar.
sources:
  - work: zirikli
    at: المراغي ، أحمد بن مصطفى
    for:
      - name
      - died
  - work: tdv
    at: meragi-ahmed-mustafa
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
