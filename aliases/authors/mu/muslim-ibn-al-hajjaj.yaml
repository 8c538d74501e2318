id: muslim-ibn-al-hajjaj
name:
  ar: مسلم بن الحجاج
  en: Muslim ibn al-Hajjaj
  translit: Muslim ibn al-Ḥajjāj
born: 204 or 206
died: 261
prominence: 5
tradition: sunni
regions:
  - khurasan
teachers:
  - al-bukhari
  - ishaq-ibn-rahawayh
  - ahmad-ibn-hanbal
  - ibn-abi-shayba
  - abu-khaythama
aliases:
  known-as:
    - مسلم
    - الإمام مسلم
  full:
    - مسلم بن الحجاج بن مسلم
  kunya:
    - أبو الحسين
  nisba:
    - القشيري
    - النيسابوري
ids:
  shamela: 242
  openiti: 0261Muslim
  wikidata: Q140124
  viaf: "230148995751459750696"
  tdv: muslim-b-haccac
note: Traditionist of Nishapur, compiler of one of the two Sahihs.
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
