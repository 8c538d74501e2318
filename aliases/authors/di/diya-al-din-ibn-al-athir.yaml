id: diya-al-din-ibn-al-athir
name:
  ar: ضياء الدين ابن الأثير
  en: Diya al-Din Ibn al-Athir
  translit: Ḍiyāʼ al-Dīn ibn al-Athīr
born: 558
died: 637
prominence: 3
fields:
  - rhetorician
  - litterateur
regions:
  - jazira
  - syria
aliases:
  known-as:
    - ابن الأثير
    - ابن الأثير الكاتب
  full:
    - نصر الله بن محمد بن محمد بن عبد الكريم
  kunya:
    - أبو الفتح
  laqab:
    - ضياء الدين
  nisba:
    - الجزري
    - الشيباني
ids:
  shamela: 804
  openiti: 0637IbnAthirDiyaDin
  wikidata: Q20605583
  viaf: "79258608"
  lc: n84032262
  tdv: ibnul-esir-ziyaeddin
note: Secretary and literary critic, youngest of the three Ibn al-Athir brothers.
sources:
  - work: kahhala
    at: 13/98
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/492
    for:
      - name
      - born
      - died
  - work: zirikli
    at: ابن الاثير الكاتب
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-esir-ziyaeddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
