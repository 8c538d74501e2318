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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
