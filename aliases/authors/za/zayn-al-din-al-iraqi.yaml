id: zayn-al-din-al-iraqi
name:
  ar: زين الدين العراقي
  en: Zayn al-Din al-Iraqi
  translit: Zayn al-Dīn al-ʻIrāqī
born: 725
died: 806
prominence: 4
school: shafii
tradition: sunni
fields:
  - traditionist
regions:
  - egypt
teachers:
  - ibn-al-turkumani
  - al-isnawi
  - salah-al-din-al-alai
  - taqi-al-din-al-subki
aliases:
  known-as:
    - العراقي
    - الحافظ العراقي
  full:
    - عبد الرحيم بن الحسين بن عبد الرحمن
  kunya:
    - أبو الفضل
  laqab:
    - زين الدين
  nisba:
    - العراقي
    - الكردي
    - المصري
    - الشافعي
ids:
  shamela: 252
  openiti: 0806IbnHusaynZaynDinCiraqi
  wikidata: Q4664581
  viaf: "24989898"
  lc: n84199018
  tdv: iraki-zeynuddin
note: Traditionist of Cairo, teacher of Ibn Hajar and father of Wali al-Din al-Iraqi.
sources:
  - work: kahhala
    at: 5/204
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/562
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: iraki-zeynuddin
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
