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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
