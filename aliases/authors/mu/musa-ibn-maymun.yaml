id: musa-ibn-maymun
name:
  ar: موسى بن ميمون
  en: Musa ibn Maymun
  translit: Mūsá ibn Maymūn
born: about 532
died: 601
prominence: 4
tradition: jewish
fields:
  - philosopher
  - physician
regions:
  - andalus
  - egypt
aliases:
  known-as:
    - ابن ميمون
  full:
    - موسى بن ميمون بن عبيد الله
  kunya:
    - أبو عمران
  nisba:
    - القرطبي
    - الإسرائيلي
  exonym:
    - Maimonides
    - Moses Maimonides
    - Rambam
    - Maïmonide
    - Rabbi Moyses
ids:
  openiti: 0601MusaIbnMaymun
  viaf: "100185495"
  tdv: ibn-meymun
note: Maimonides, Jewish philosopher, jurist and physician from Cordoba who worked in Egypt.
sources:
  - work: kahhala
    at: 13/48
    for:
      - name
    says:
      born: 529
      died: 605
  - work: tdv
    at: ibn-meymun
    for:
      - died
review:
  status: model-labelled
