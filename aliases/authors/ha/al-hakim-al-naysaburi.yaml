id: al-hakim-al-naysaburi
name:
  ar: الحاكم النيسابوري
  en: al-Hakim al-Naysaburi
  translit: al-Ḥākim al-Nīsābūrī
born: 321
died: 405
prominence: 4
school: shafii
tradition: sunni
fields:
  - traditionist
regions:
  - khurasan
teachers:
  - al-daraqutni
  - ibn-hibban
  - abu-ahmad-al-hakim
aliases:
  known-as:
    - الحاكم
    - أبو عبد الله الحاكم
    - ابن البيع
    - al-Hakim al-Nishapuri
  full:
    - محمد بن عبد الله بن محمد بن حمدويه
  kunya:
    - أبو عبد الله
  laqab:
    - الحاكم
  nisba:
    - النيسابوري
    - الضبي
    - الطهماني
ids:
  shamela: 231
  openiti: 0405HakimNaysaburi
  wikidata: Q1093121
  tdv: hakim-en-nisaburi
note: Traditionist of Nishapur, author of the Mustadrak.
sources:
  - work: kahhala
    at: 10/238
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/59
    for:
      - name
      - born
      - died
  - work: tdv
    at: hakim-en-nisaburi
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
