id: jalal-al-din-al-bakri
name:
  ar: جلال الدين البكري
  en: Jalal al-Din al-Bakri
  translit: Jalāl al-Dīn al-Bakrī
born: 807
died: 891
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  known-as:
    - الجلال البكري
  full:
    - محمد بن عبد الرحمن بن أحمد
  kunya:
    - أبو البقاء
  nisba:
    - الدهروطي
ids:
  tdv: celal-el-bekri
sources:
  - work: kahhala
    at: 10/134
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/214
    for:
      - name
      - died
  - work: tdv
    at: celal-el-bekri
    for:
      - name
      - died
review:
  status: model-labelled
