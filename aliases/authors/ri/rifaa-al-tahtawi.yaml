id: rifaa-al-tahtawi
name:
  ar: رفاعة الطهطاوي
  en: Rifa'a al-Tahtawi
  translit: Rifāʻah al-Ṭahṭāwī
born: 1216
died: 1290
prominence: 4
school: shafii
tradition: sunni
fields:
  - translator
  - thinker
regions:
  - egypt
teachers:
  - hasan-al-attar
  - ibrahim-al-bajuri
aliases:
  known-as:
    - الطهطاوي
  full:
    - رفاعة رافع بن بدوي بن علي
  nisba:
    - الطهطاوي
ids:
  shamela: 1397
  openiti: 1290RifacaTahtawi
  wikidata: Q981929
  viaf: "96964876"
  lc: n82231552
  tdv: rifaa-et-tahtavi
note: Egyptian educator and translator, known for his account of a stay in Paris.
sources:
  - work: kahhala
    at: 4/168
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/370
    for:
      - name
      - died
      - school
  - work: tdv
    at: rifaa-et-tahtavi
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
