id: abu-hanifa
name:
  ar: أبو حنيفة
  en: Abu Hanifa
  translit: Abū Ḥanīfah
born: 80
died: 150
prominence: 5
school: hanafi
tradition: sunni
fields:
  - jurist
regions:
  - iraq
aliases:
  known-as:
    - أبو حنيفة النعمان
    - إمام أعظم أبو حنيفة
  full:
    - النعمان بن ثابت بن زوطى
  kunya:
    - أبو حنيفة
  nisba:
    - الكوفي
    - التيمي
  epithet:
    - الإمام الأعظم
  regional:
    - İmam-ı Azam
ids:
  shamela: 602
  openiti: 0150AbuHanifa
  wikidata: Q190896
  viaf: "88126052"
  lc: n82031776
  tdv: ebu-hanife
note: Jurist of Kufa and eponym of the Hanafi school.
sources:
  - work: kahhala
    at: 13/104
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/495
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "7153"
    for:
      - name
      - died
  - work: tdv
    at: ebu-hanife
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
