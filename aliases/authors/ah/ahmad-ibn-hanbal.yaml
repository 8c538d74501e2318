id: ahmad-ibn-hanbal
name:
  ar: أحمد بن حنبل
  en: Ahmad ibn Hanbal
  translit: Aḥmad ibn Ḥanbal
born: 164
died: 241
prominence: 5
school: hanbali
tradition: sunni
theology: athari
fields:
  - traditionist
  - jurist
regions:
  - iraq
teachers:
  - sufyan-ibn-uyayna
  - waki-ibn-al-jarrah
  - abd-al-razzaq-al-sanani
  - al-shafii
aliases:
  known-as:
    - الإمام أحمد
    - ابن حنبل
  full:
    - أحمد بن محمد بن حنبل بن هلال بن أسد
  kunya:
    - أبو عبد الله
  nisba:
    - الشيباني
    - المروزي
    - البغدادي
ids:
  shamela: 220
  openiti: 0241IbnHanbal
  wikidata: Q194442
  lc: n82120532
  tdv: ahmed-b-hanbel
note: Traditionist and jurist of Baghdad, eponym of the Hanbali school.
sources:
  - work: kahhala
    at: 2/96
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/48
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "96"
    for:
      - name
  - work: tdv
    at: ahmed-b-hanbel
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
