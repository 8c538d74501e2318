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
fields:
  - traditionist
  - exegete
  - grammarian
  - historian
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
note: Polymath of Cairo who wrote hundreds of works on the Qur'an, hadith, language and history.
sources:
  - work: kahhala
    at: 5/128
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/534
    for:
      - name
      - died
      - school
  - work: tdv
    at: suyuti
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
