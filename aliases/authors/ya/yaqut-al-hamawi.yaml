id: yaqut-al-hamawi
name:
  ar: ياقوت الحموي
  en: Yaqut al-Hamawi
  translit: Yāqūt al-Ḥamawī
born: 574 or 575
died: 626
prominence: 4
regions:
  - iraq
  - syria
teachers:
  - al-ukbari
aliases:
  known-as:
    - ياقوت
  full:
    - ياقوت بن عبد الله
  kunya:
    - أبو عبد الله
  laqab:
    - شهاب الدين
  nisba:
    - الحموي
    - الرومي
    - البغدادي
ids:
  shamela: 765
  openiti: 0626YaqutHamawi
  wikidata: Q316364
  viaf: "5728728"
  tdv: yakut-el-hamevi
note: Bookseller and traveller, compiler of dictionaries of places and of men of letters.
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
