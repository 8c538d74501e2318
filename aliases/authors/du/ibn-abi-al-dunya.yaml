id: ibn-abi-al-dunya
name:
  ar: ابن أبي الدنيا
  en: Ibn Abi al-Dunya
  translit: Ibn Abī al-Dunyā
born: 208
died: 281
prominence: 4
tradition: sunni
fields:
  - traditionist
regions:
  - iraq
teachers:
  - ali-ibn-al-jad
  - abu-khaythama
  - ibn-sad
aliases:
  full:
    - عبد الله بن محمد بن عبيد بن سفيان
  kunya:
    - أبو بكر
  nisba:
    - البغدادي
    - القرشي
    - الأموي
ids:
  shamela: 273
  openiti: 0281IbnAbiDunya
  wikidata: Q6532706
  lc: n85136568
  tdv: ibn-ebud-dunya
note: Traditionist of Baghdad and tutor of Abbasid princes, author of many short books on piety and conduct.
sources:
  - work: kahhala
    at: 6/131
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/441
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "3591"
    for:
      - name
      - died
  - work: tdv
    at: ibn-ebud-dunya
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
