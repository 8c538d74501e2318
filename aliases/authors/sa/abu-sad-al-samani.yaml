id: abu-sad-al-samani
name:
  ar: أبو سعد السمعاني
  en: Abu Sa'd al-Sam'ani
  translit: Abū Saʻd al-Samʻānī
born: 506
died: 562
prominence: 3
school: shafii
tradition: sunni
fields:
  - traditionist
  - historian
regions:
  - khurasan
teachers:
  - qiwam-al-sunna-al-asbahani
aliases:
  known-as:
    - السمعاني
    - ابن السمعاني
  full:
    - عبد الكريم بن محمد بن منصور
  kunya:
    - أبو سعد
  laqab:
    - تاج الإسلام
  nisba:
    - السمعاني
    - المروزي
    - التميمي
    - الشافعي
ids:
  shamela: 408
  openiti: 0562Samcani
  wikidata: Q12178019
  viaf: "90054367"
  tdv: semani-abdulkerim-b-muhammed
note: Traditionist and biographer of Merv, grandson of Abu al-Muzaffar al-Sam'ani.
sources:
  - work: kahhala
    at: 6/4
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/608
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: السمعاني
    for:
      - name
      - born
      - died
  - work: tdv
    at: semani-abdulkerim-b-muhammed
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
