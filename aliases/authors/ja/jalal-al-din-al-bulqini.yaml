id: jalal-al-din-al-bulqini
name:
  ar: جلال الدين البلقيني
  en: Jalal al-Din al-Bulqini
  translit: Jalāl al-Dīn al-Bulqīnī
died: 824
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - عبد الرحمن بن عمر بن رسلان
  kunya:
    - أبو الفضل
  nisba:
    - الكناني
ids:
  tdv: bulkini-abdurrahman-b-omer
sources:
  - work: kahhala
    at: 5/160
    for:
      - name
  - work: hadiyya
    at: 1/529
    for:
      - name
      - died
  - work: tdv
    at: bulkini-abdurrahman-b-omer
    for:
      - name
      - died
  - work: fihrist
    at: person_90059652
    for:
      - name
review:
  status: model-labelled
