id: burhan-al-din-ibn-muflih
name:
  ar: برهان الدين ابن مفلح
  en: Burhan al-Din Ibn Muflih
  translit: Burhān al-Dīn ibn Mufliḥ
born: about 816
died: 884
prominence: 3
school: hanbali
tradition: sunni
fields:
  - jurist
regions:
  - syria
aliases:
  known-as:
    - ابن مفلح الحفيد
    - ابن مفلح
  full:
    - إبراهيم بن محمد بن عبد الله بن محمد بن مفلح
  kunya:
    - أبو إسحاق
  laqab:
    - برهان الدين
  nisba:
    - الدمشقي
    - الحنبلي
  epithet:
    - صاحب المبدع
ids:
  shamela: 900
  openiti: 0884AbuIshaqIbnMuflih
  tdv: ibn-muflih-burhaneddin
note: Hanbali judge of Damascus, descendant of the author of al-Furu.
sources:
  - work: kahhala
    at: 1/100
    for:
      - died
      - school
    says:
      born: 815
  - work: hadiyya
    at: 1/21
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibn-muflih-burhaneddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
