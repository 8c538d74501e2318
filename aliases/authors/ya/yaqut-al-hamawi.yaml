id: yaqut-al-hamawi
name:
  ar: ياقوت الحموي
  en: Yaqut al-Hamawi
  translit: Yāqūt al-Ḥamawī
born: 574 or 575
died: 626
prominence: 4
fields:
  - geographer
  - historian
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
  - work: kahhala
    at: 13/178
    for:
      - name
      - died
    says:
      born: 574
  - work: hadiyya
    at: 2/513
    for:
      - name
      - died
    says:
      born: 575
  - work: tdv
    at: yakut-el-hamevi
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
