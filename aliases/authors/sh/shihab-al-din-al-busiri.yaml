id: shihab-al-din-al-busiri
name:
  ar: شهاب الدين البوصيري
  en: Shihab al-Din al-Busiri
  translit: Shihāb al-Dīn al-Būṣīrī
born: 762
died: 840
prominence: 3
school: shafii
tradition: sunni
fields:
  - traditionist
regions:
  - egypt
teachers:
  - zayn-al-din-al-iraqi
  - nur-al-din-al-haythami
  - ibn-hajar-al-asqalani
aliases:
  known-as:
    - البوصيري
  full:
    - أحمد بن أبي بكر بن إسماعيل
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - البوصيري
    - الكناني
    - الشافعي
ids:
  shamela: 490
  openiti: 0840ShihabDinBusiri
  wikidata: Q12219172
  tdv: busiri-ahmed-b-ebu-bekir
note: Traditionist of Cairo, not the poet of the Burda.
sources:
  - work: kahhala
    at: 1/175
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/124
    for:
      - born
      - died
      - school
  - work: tdv
    at: busiri-ahmed-b-ebu-bekir
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
