id: ibn-hazm
name:
  ar: ابن حزم
  en: Ibn Hazm
  translit: Ibn Ḥazm
born: 384
died: 456
prominence: 5
school: zahiri
tradition: sunni
fields:
  - jurist
  - theologian
  - legal-theorist
regions:
  - andalus
teachers:
  - ibn-al-faradi
aliases:
  full:
    - علي بن أحمد بن سعيد بن حزم
  kunya:
    - أبو محمد
  nisba:
    - الأندلسي
    - القرطبي
    - الظاهري
  exonym:
    - Abenhazam
ids:
  shamela: 2
  openiti: 0456IbnHazm
  wikidata: Q317787
  viaf: "44300351"
  lc: n81067951
  tdv: ibn-hazm
note: Zahiri jurist, theologian and man of letters of Cordoba.
sources:
  - work: kahhala
    at: 7/16
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/690
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-hazm
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
