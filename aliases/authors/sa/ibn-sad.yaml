id: ibn-sad
name:
  ar: ابن سعد
  en: Ibn Sa'd
  translit: Ibn Saʻd
born: about 168
died: 230
prominence: 4
tradition: sunni
fields:
  - historian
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
  - work: kahhala
    at: 10/21
    for:
      - name
      - died
    says:
      born: 168
  - work: hadiyya
    at: 2/11
    for:
      - name
      - died
  - work: taqrib
    at: "5903"
    for:
      - name
      - died
  - work: tdv
    at: ibn-sad
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
