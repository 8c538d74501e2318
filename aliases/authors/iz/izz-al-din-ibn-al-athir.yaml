id: izz-al-din-ibn-al-athir
name:
  ar: عز الدين ابن الأثير
  en: Izz al-Din Ibn al-Athir
  translit: ʻIzz al-Dīn ibn al-Athīr
born: 555
died: 630
prominence: 4
school: shafii
tradition: sunni
fields:
  - historian
regions:
  - jazira
aliases:
  known-as:
    - ابن الأثير
    - ابن الأثير المؤرخ
  full:
    - علي بن محمد بن محمد بن عبد الكريم
  kunya:
    - أبو الحسن
  laqab:
    - عز الدين
  nisba:
    - الجزري
    - الشيباني
    - الموصلي
ids:
  shamela: 244
  openiti: 0630IbnAthirCizzDin
  wikidata: Q334854
  viaf: "54439868"
  tdv: ibnul-esir-izzeddin
note: Historian of Mosul, the middle one of the three Ibn al-Athir brothers.
sources:
  - work: kahhala
    at: 7/228
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/706
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibnul-esir-izzeddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
