id: siraj-al-din-al-armanti
name:
  ar: سراج الدين الأرمنتي
  en: Siraj al-Din al-Armanti
  translit: Sirāj al-Dīn al-Armantī
born: 644
died: 725
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - يونس بن عبد المجيد بن علي
  nisba:
    - الهذلي
sources:
  - work: kahhala
    at: 13/349
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/572
    for:
      - name
      - born
    says:
      died: 745
review:
  status: model-labelled
