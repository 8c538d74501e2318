id: majd-al-din-ibn-al-athir
name:
  ar: مجد الدين ابن الأثير
  en: Majd al-Din Ibn al-Athir
  translit: Majd al-Dīn ibn al-Athīr
born: 544
died: 606
prominence: 4
school: shafii
tradition: sunni
regions:
  - jazira
aliases:
  known-as:
    - ابن الأثير
    - ابن الأثير المحدث
  full:
    - المبارك بن محمد بن محمد بن عبد الكريم
  kunya:
    - أبو السعادات
  laqab:
    - مجد الدين
  nisba:
    - الجزري
    - الشيباني
    - الموصلي
    - الشافعي
ids:
  shamela: 493
  openiti: 0606IbnAthirMajdDin
  wikidata: Q25468769
  tdv: ibnul-esir-mecduddin
note: Hadith scholar and lexicographer of Mosul, eldest of the three Ibn al-Athir brothers.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
