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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
