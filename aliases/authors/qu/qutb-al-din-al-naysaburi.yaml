id: qutb-al-din-al-naysaburi
name:
  ar: قطب الدين النيسابوري
  en: Qutb al-Din al-Naysaburi
born: 505
died: 578
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - khurasan
  - syria
aliases:
  full:
    - مسعود بن محمد بن مسعود
  kunya:
    - أبو المعالي
  laqab:
    - قطب الدين
  nisba:
    - الطريثيثي
    - النيسابوري
sources:
  - work: kahhala
    at: 12/230
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/429
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
