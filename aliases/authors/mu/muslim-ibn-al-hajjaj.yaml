id: muslim-ibn-al-hajjaj
name:
  ar: مسلم بن الحجاج
  en: Muslim ibn al-Hajjaj
  translit: Muslim ibn al-Ḥajjāj
born: 204 or 206
died: 261
prominence: 5
tradition: sunni
fields:
  - traditionist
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
  - work: kahhala
    at: 12/232
    for:
      - name
      - died
  - work: hadiyya
    at: 2/431
    for:
      - name
      - died
    says:
      born: 204
  - work: taqrib
    at: "6623"
    for:
      - name
  - work: tdv
    at: muslim-b-haccac
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
