id: abu-al-hasan-al-ashari
name:
  ar: أبو الحسن الأشعري
  en: Abu al-Hasan al-Ash'ari
  translit: Abū al-Ḥasan al-Ashʻarī
born: 260
died: 324
prominence: 5
tradition: sunni
theology: ashari
fields:
  - theologian
regions:
  - iraq
teachers:
  - abu-ali-al-jubbai
aliases:
  known-as:
    - الأشعري
  full:
    - علي بن إسماعيل بن إسحاق
  kunya:
    - أبو الحسن
  nisba:
    - الأشعري
    - البصري
ids:
  shamela: 58
  openiti: 0324Ashcari
  wikidata: Q316349
  tdv: esari-ebul-hasan
note: Theologian of Basra and Baghdad who left the Mu'tazila; eponym of the Ash'ari school.
sources:
  - work: kahhala
    at: 7/35
    for:
      - name
  - work: hadiyya
    at: 1/676
    for:
      - name
      - born
      - died
  - work: tdv
    at: esari-ebul-hasan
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
