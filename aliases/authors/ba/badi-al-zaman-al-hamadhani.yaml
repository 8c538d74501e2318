id: badi-al-zaman-al-hamadhani
name:
  ar: بديع الزمان الهمذاني
  en: Badi al-Zaman al-Hamadhani
  translit: Badīʻ al-Zamān al-Hamadhānī
born: 358
died: 398
prominence: 4
fields:
  - litterateur
regions:
  - iran
teachers:
  - ibn-faris
aliases:
  known-as:
    - الهمذاني
  full:
    - أحمد بن الحسين بن يحيى
  kunya:
    - أبو الفضل
  laqab:
    - بديع الزمان
  nisba:
    - الهمذاني
ids:
  shamela: 822
  openiti: 0398BadicZamanHamadhani
  wikidata: Q374608
  viaf: "19720256"
note: Prose stylist who originated the maqama.
sources:
  - work: kahhala
    at: 1/209
    for:
      - name
      - died
  - work: hadiyya
    at: 1/69
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
