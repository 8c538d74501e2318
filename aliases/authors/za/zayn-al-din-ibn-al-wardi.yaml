id: zayn-al-din-ibn-al-wardi
name:
  ar: زين الدين ابن الوردي
  en: Zayn al-Din Ibn al-Wardi
  translit: Zayn al-Dīn ibn al-Wardī
born: 689 or 691
died: 749
prominence: 3
school: shafii
tradition: sunni
fields:
  - poet
  - historian
regions:
  - syria
aliases:
  known-as:
    - ابن الوردي
    - ابن الوردي الجد
  full:
    - عمر بن مظفر بن عمر
  kunya:
    - أبو حفص
  laqab:
    - زين الدين
  nisba:
    - المعري
    - الكندي
    - الشافعي
ids:
  shamela: 770
  openiti: 0749ZaynDinIbnWardi
  wikidata: Q5984319
  viaf: "81959174"
  lc: n88250340
  tdv: ibnul-verdi-zeynuddin
sources:
  - work: kahhala
    at: 8/3
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/789
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibnul-verdi-zeynuddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
