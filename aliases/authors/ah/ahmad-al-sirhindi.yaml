id: ahmad-al-sirhindi
name:
  ar: أحمد السرهندي
  en: Ahmad al-Sirhindi
  translit: Aḥmad al-Sirhindī
born: 971
died: 1034
prominence: 4
school: hanafi
tradition: sunni
fields:
  - sufi
regions:
  - south-asia
aliases:
  known-as:
    - السرهندي
    - أحمد السهرندي
  full:
    - أحمد بن عبد الأحد بن زين العابدين
  nisba:
    - السرهندي
    - الفاروقي
    - النقشبندي
    - الحنفي
  epithet:
    - الإمام الرباني
    - مجدد الألف الثاني
  regional:
    - İmam-ı Rabbani
    - Mujaddid Alf Sani
ids:
  shamela: 2379
  openiti: 1034AhmadSirhindi
  viaf: "32839461"
  lc: n84074749
  tdv: imam-i-rabbani
note: Indian Naqshbandi master, called the renewer of the second millennium.
sources:
  - work: kahhala
    at: 1/259
    for:
      - born
      - died
  - work: hadiyya
    at: 1/156
    for:
      - born
      - died
      - school
  - work: tdv
    at: imam-i-rabbani
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
