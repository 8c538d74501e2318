id: ibn-sad
name:
  ar: ابن سعد
  en: Ibn Sa'd
  translit: Ibn Saʻd
born: about 168
died: 230
prominence: 4
tradition: sunni
regions:
  - iraq
teachers:
  - al-waqidi
  - sufyan-ibn-uyayna
  - ibn-al-kalbi
aliases:
  full:
    - محمد بن سعد بن منيع
  kunya:
    - أبو عبد الله
  nisba:
    - البصري
    - البغدادي
    - الزهري
    - الهاشمي
  epithet:
    - كاتب الواقدي
ids:
  shamela: 87
  openiti: 0230IbnSacd
  wikidata: Q732429
  tdv: ibn-sad
note: Biographer of Baghdad, secretary of al-Waqidi.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
