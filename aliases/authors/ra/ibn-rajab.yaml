id: ibn-rajab
name:
  ar: ابن رجب الحنبلي
  en: Ibn Rajab al-Hanbali
  translit: Ibn Rajab al-Ḥanbalī
born: 736
died: 795
prominence: 4
school: hanbali
tradition: sunni
theology: athari
fields:
  - traditionist
  - jurist
regions:
  - syria
teachers:
  - ibn-qayyim-al-jawziyya
aliases:
  known-as:
    - ابن رجب
  full:
    - عبد الرحمن بن أحمد بن رجب
  kunya:
    - أبو الفرج
  laqab:
    - زين الدين
  nisba:
    - السلامي
    - البغدادي
    - الدمشقي
    - الحنبلي
ids:
  shamela: 184
  openiti: 0795IbnRajabHanbali
  wikidata: Q529235
  viaf: "6295300"
  tdv: ibn-receb
note: Hanbali traditionist, jurist and preacher of Damascus.
sources:
  - work: kahhala
    at: 5/118
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/527
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibn-receb
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
