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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
