id: shams-al-din-al-harawi
name:
  ar: شمس الدين الهروي
  en: Shams al-Din al-Harawi
  translit: Shams al-Dīn al-Harawī
born: 767
died: 829
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - palestine
  - egypt
aliases:
  full:
    - محمد بن عطاء الله بن محمد
  nisba:
    - الرازي
ids:
  tdv: herevi-muhammed-b-ataullah
sources:
  - work: kahhala
    at: 10/293
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/185
    for:
      - name
      - born
      - died
  - work: tdv
    at: herevi-muhammed-b-ataullah
    for:
      - name
      - died
review:
  status: model-labelled
