id: al-suyuti
name:
  ar: جلال الدين السيوطي
  en: Jalal al-Din al-Suyuti
  translit: Jalāl al-Dīn al-Suyūṭī
born: 849
died: 911
prominence: 5
school: shafii
tradition: sunni
regions:
  - egypt
teachers:
  - jalal-al-din-al-mahalli
aliases:
  known-as:
    - السيوطي
    - الجلال السيوطي
  full:
    - عبد الرحمن بن أبي بكر بن محمد
  kunya:
    - أبو الفضل
  laqab:
    - جلال الدين
  nisba:
    - السيوطي
    - الأسيوطي
    - الخضيري
    - الشافعي
ids:
  shamela: 7
  openiti: 0911Suyuti
  wikidata: Q468432
  viaf: "90051632"
  lc: n80081636
  tdv: suyuti
note: Polymath of Cairo who wrote hundreds of works on the Quran, hadith, language and history.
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
