id: badr-al-din-ibn-jamaa
name:
  ar: بدر الدين ابن جماعة
  en: Badr al-Din Ibn Jama'a
  translit: Badr al-Dīn ibn Jamāʻah
born: 639
died: 733
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
  - traditionist
regions:
  - syria
  - egypt
teachers:
  - ibn-malik
aliases:
  known-as:
    - ابن جماعة
    - البدر ابن جماعة
  full:
    - محمد بن إبراهيم بن سعد الله بن جماعة
  kunya:
    - أبو عبد الله
  laqab:
    - بدر الدين
  nisba:
    - الكناني
    - الحموي
    - الشافعي
ids:
  shamela: 1132
  openiti: 0733IbnJamacaBadrDinHamawi
  wikidata: Q5410881
  tdv: ibn-cemaa-bedreddin
sources:
  - work: kahhala
    at: 8/201
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/148
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-cemaa-bedreddin
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
