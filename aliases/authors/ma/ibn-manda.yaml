id: ibn-manda
name:
  ar: ابن منده
  en: Ibn Manda
  translit: Ibn Mandah
born: 310 or 311
died: 395
prominence: 3
school: hanbali
tradition: sunni
theology: athari
fields:
  - traditionist
regions:
  - iran
teachers:
  - abu-said-ibn-al-arabi
  - al-haytham-ibn-kulayb-al-shashi
aliases:
  full:
    - محمد بن إسحاق بن محمد بن يحيى بن منده
  kunya:
    - أبو عبد الله
  nisba:
    - العبدي
    - الأصبهاني
    - الأصفهاني
ids:
  shamela: 243
  openiti: 0395IbnMandaMuhammad
  wikidata: Q6351410
  tdv: ibn-mende-ebu-abdullah
note: Abu Abd Allah Muhammad ibn Ishaq, the best known of a family of traditionists of Isfahan.
sources:
  - work: kahhala
    at: 9/42
    for:
      - name
      - died
    says:
      born: 310
  - work: hadiyya
    at: 2/57
    for:
      - name
      - died
    says:
      born: 310
  - work: zirikli
    at: ابن منده
    for:
      - name
      - died
    says:
      born: 310
  - work: tdv
    at: ibn-mende-ebu-abdullah
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
