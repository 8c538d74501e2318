id: siraj-al-din-al-bulqini
name:
  ar: سراج الدين البلقيني
  en: Siraj al-Din al-Bulqini
  translit: Sirāj al-Dīn al-Bulqīnī
born: 724
died: 805
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
regions:
  - egypt
teachers:
  - taqi-al-din-al-subki
  - abu-hayyan-al-andalusi
  - ibn-aqil-al-nahwi
aliases:
  known-as:
    - البلقيني
  full:
    - عمر بن رسلان بن نصير
  kunya:
    - أبو حفص
  laqab:
    - سراج الدين
  nisba:
    - البلقيني
    - الكناني
    - الشافعي
ids:
  shamela: 525
  openiti: 0805SirajDinBulqini
  wikidata: Q6798541
  tdv: bulkini-omer-b-reslan
sources:
  - work: kahhala
    at: 7/284
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/792
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: bulkini-omer-b-reslan
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
