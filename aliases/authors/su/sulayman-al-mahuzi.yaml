id: sulayman-al-mahuzi
name:
  ar: سليمان الماحوزي
  en: Sulayman al-Mahuzi
  translit: Sulaymān al-Māḥūzī
born: 1075
died: 1121
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - eastern-arabia
aliases:
  full:
    - سليمان بن عبد الله بن علي
  nisba:
    - البحراني
sources:
  - work: kahhala
    at: 4/267
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/404
    for:
      - name
      - died
review:
  status: model-labelled
