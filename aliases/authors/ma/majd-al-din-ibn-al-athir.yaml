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
fields:
  - traditionist
  - philologist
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
  viaf: "76605177"
  tdv: ibnul-esir-mecduddin
note: Hadith scholar and lexicographer of Mosul, eldest of the three Ibn al-Athir brothers.
sources:
  - work: kahhala
    at: 8/174
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/2
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibnul-esir-mecduddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
