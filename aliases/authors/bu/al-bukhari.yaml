id: al-bukhari
name:
  ar: البخاري
  en: al-Bukhari
  translit: al-Bukhārī
born: 194
died: 256
prominence: 5
tradition: sunni
fields:
  - traditionist
regions:
  - central-asia
  - khurasan
teachers:
  - ali-ibn-al-madini
  - ahmad-ibn-hanbal
  - ishaq-ibn-rahawayh
  - yahya-ibn-main
  - abu-bakr-al-humaydi
aliases:
  known-as:
    - محمد بن إسماعيل البخاري
  full:
    - محمد بن إسماعيل بن إبراهيم بن المغيرة بن بردزبه
  kunya:
    - أبو عبد الله
  nisba:
    - البخاري
    - الجعفي
ids:
  shamela: 215
  openiti: 0256Bukhari
  wikidata: Q241026
  viaf: "154679127"
  tdv: buhari-muhammed-b-ismail
note: Traditionist of Bukhara whose Sahih is the most esteemed Sunni hadith collection.
sources:
  - work: kahhala
    at: 9/52
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/16
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "5727"
    for:
      - name
      - died
  - work: tdv
    at: buhari-muhammed-b-ismail
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
