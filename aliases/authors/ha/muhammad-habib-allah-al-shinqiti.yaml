id: muhammad-habib-allah-al-shinqiti
name:
  ar: محمد حبيب الله الشنقيطي
  en: Muhammad Habib Allah al-Shinqiti
  translit: Muḥammad Ḥabīb Allāh al-Shinqīṭī
born: 1295
died: 1363
prominence: 2
school: maliki
fields:
  - traditionist
regions:
  - egypt
aliases:
  full:
    - محمد حبيب الله بن عبد الله بن أحمد
  nisba:
    - الجكني
ids:
  tdv: sinkiti-muhammed-habibullah
sources:
  - work: kahhala
    at: 9/176
    for:
      - name
      - born
      - died
  - work: tdv
    at: sinkiti-muhammed-habibullah
    for:
      - name
review:
  status: model-labelled
