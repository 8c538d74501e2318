id: abu-bakr-al-humaydi
name:
  ar: أبو بكر الحميدي
  en: Abu Bakr al-Humaydi
  translit: Abū Bakr al-Ḥumaydī
died: 219
prominence: 3
tradition: sunni
fields:
  - traditionist
regions:
  - hijaz
teachers:
  - sufyan-ibn-uyayna
  - al-shafii
aliases:
  known-as:
    - الحميدي
  full:
    - عبد الله بن الزبير بن عيسى
  kunya:
    - أبو بكر
  nisba:
    - الحميدي
    - المكي
    - القرشي
    - الأسدي
ids:
  shamela: 221
  openiti: 0219IbnZubayrHumaydi
  wikidata: Q12223465
  tdv: humeydi-abdullah-b-zubeyr
note: Meccan traditionist and teacher of al-Bukhari, not the Andalusi al-Humaydi.
sources:
  - work: kahhala
    at: 6/54
    for:
      - name
      - died
  - work: hadiyya
    at: 1/439
    for:
      - name
      - died
  - work: taqrib
    at: "3320"
    for:
      - name
      - died
  - work: tdv
    at: humeydi-abdullah-b-zubeyr
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
