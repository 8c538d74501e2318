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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
