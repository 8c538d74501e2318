id: abu-bakr-al-sibghi
name:
  ar: أبو بكر الصبغي
  en: Abu Bakr al-Sibghi
  translit: Abū Bakr al-Ṣibghī
born: 258
died: 342
prominence: 2
school: shafii
fields:
  - jurist
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - أحمد بن إسحاق بن أيوب
  nisba:
    - النيسابوري
sources:
  - work: kahhala
    at: 1/160
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/62
    for:
      - name
      - born
    says:
      died: 341
review:
  status: model-labelled
