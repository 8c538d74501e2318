id: abu-al-qasim-al-rafii
name:
  ar: أبو القاسم الرافعي
  en: Abu al-Qasim al-Rafi'i
  translit: Abū al-Qāsim al-Rāfiʻī
born: 555
died: 623
prominence: 4
school: shafii
tradition: sunni
fields:
  - jurist
regions:
  - iran
aliases:
  known-as:
    - الرافعي
  full:
    - عبد الكريم بن محمد بن عبد الكريم
  kunya:
    - أبو القاسم
  laqab:
    - إمام الدين
  nisba:
    - الرافعي
    - القزويني
    - الشافعي
ids:
  shamela: 434
  openiti: 0623AbuQasimRafici
  wikidata: Q12177809
  viaf: "50761734"
  tdv: rafii-abdulkerim-b-muhammed
note: Jurist of Qazvin, with al-Nawawi one of the two chief authorities of the later Shafi'i school.
sources:
  - work: kahhala
    at: 6/3
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/609
    for:
      - name
      - died
      - school
  - work: tdv
    at: rafii-abdulkerim-b-muhammed
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
