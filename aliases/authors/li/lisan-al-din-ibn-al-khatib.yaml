id: lisan-al-din-ibn-al-khatib
name:
  ar: لسان الدين بن الخطيب
  en: Lisan al-Din Ibn al-Khatib
  translit: Lisān al-Dīn ibn al-Khaṭīb
born: 713
died: 776
prominence: 4
school: maliki
tradition: sunni
fields:
  - historian
  - litterateur
  - statesman
regions:
  - andalus
  - morocco
teachers:
  - ibn-juzayy
aliases:
  known-as:
    - ابن الخطيب
  full:
    - محمد بن عبد الله بن سعيد
  kunya:
    - أبو عبد الله
  laqab:
    - لسان الدين
  nisba:
    - السلماني
    - اللوشي
    - الغرناطي
    - الأندلسي
  exonym:
    - Abenaljatib
ids:
  shamela: 698
  openiti: 0776LisanDinIbnKhatib
  wikidata: Q2737184
  lc: n82037645
  tdv: ibnul-hatib-lisanuddin
note: Vizier, historian and poet of Nasrid Granada.
sources:
  - work: kahhala
    at: 10/216
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/167
    for:
      - name
      - born
      - died
  - work: zirikli
    at: لسان الدين ابن الخطيب
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-hatib-lisanuddin
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
