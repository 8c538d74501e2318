id: shams-al-din-al-sakhawi
name:
  ar: شمس الدين السخاوي
  en: Shams al-Din al-Sakhawi
  translit: Shams al-Dīn al-Sakhāwī
born: 831
died: 902
prominence: 4
school: shafii
tradition: sunni
fields:
  - traditionist
  - historian
regions:
  - egypt
  - hijaz
teachers:
  - ibn-hajar-al-asqalani
  - badr-al-din-al-ayni
aliases:
  known-as:
    - السخاوي
  full:
    - محمد بن عبد الرحمن بن محمد بن أبي بكر
  kunya:
    - أبو الخير
  laqab:
    - شمس الدين
  nisba:
    - السخاوي
    - القاهري
    - الشافعي
ids:
  shamela: 34
  openiti: 0902Sakhawi
  wikidata: Q4120128
  tdv: sehavi-semseddin
note: Traditionist and biographer of Cairo, not the Qur'an reader Alam al-Din al-Sakhawi.
sources:
  - work: kahhala
    at: 10/150
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: sehavi-semseddin
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
