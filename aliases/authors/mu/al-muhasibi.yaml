id: al-muhasibi
name:
  ar: الحارث المحاسبي
  en: al-Harith al-Muhasibi
  translit: al-Ḥārith al-Muḥāsibī
born: about 170
died: 243
prominence: 4
tradition: sunni
fields:
  - sufi
  - theologian
regions:
  - iraq
aliases:
  known-as:
    - المحاسبي
  full:
    - الحارث بن أسد
  kunya:
    - أبو عبد الله
  nisba:
    - المحاسبي
    - البصري
    - البغدادي
ids:
  shamela: 1139
  openiti: 0243HarithMuhasibi
  wikidata: Q4116044
  viaf: "46881271"
  tdv: muhasibi
note: Sufi and theologian of Baghdad, known for his writings on self-examination.
sources:
  - work: kahhala
    at: 3/174
    for:
      - name
      - died
  - work: hadiyya
    at: 1/264
    for:
      - died
  - work: taqrib
    at: "1009"
    for:
      - name
      - died
  - work: tdv
    at: muhasibi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
