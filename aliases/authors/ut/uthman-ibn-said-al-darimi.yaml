id: uthman-ibn-said-al-darimi
name:
  ar: عثمان بن سعيد الدارمي
  en: Uthman ibn Sa'id al-Darimi
  translit: ʻUthmān ibn Saʻīd al-Dārimī
born: about 200
died: 280
prominence: 3
tradition: sunni
theology: athari
fields:
  - traditionist
  - theologian
regions:
  - khurasan
teachers:
  - yahya-ibn-main
  - ali-ibn-al-madini
  - ahmad-ibn-hanbal
  - al-buwayti
aliases:
  known-as:
    - عثمان الدارمي
  full:
    - عثمان بن سعيد بن خالد
  kunya:
    - أبو سعيد
  nisba:
    - الدارمي
    - السجستاني
ids:
  shamela: 379
  openiti: 0280CuthmanIbnSacidDarimi
  wikidata: Q12224360
  tdv: darimi-osman-b-said
note: Traditionist and polemicist of Herat, not the author of the Sunan.
sources:
  - work: kahhala
    at: 6/254
    for:
      - name
      - died
    says:
      born: 200
  - work: hadiyya
    at: 1/651
    for:
      - name
      - died
    says:
      born: 200
  - work: zirikli
    at: أبو سعيد الدارمي
    for:
      - name
      - died
    says:
      born: 200
  - work: tdv
    at: darimi-osman-b-said
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
