id: abd-al-nabi-al-kazimi
name:
  ar: عبد النبي الكاظمي
  en: Abd al-Nabi al-Kazimi
born: 1198
died: 1256
prominence: 1
tradition: twelver
fields:
  - jurist
  - traditionist
regions:
  - iraq
  - syria
aliases:
  full:
    - عبد النبي بن علي بن أحمد بن عبد الجواد
  nisba:
    - الكاظمي
    - المدني
    - العاملي
sources:
  - work: kahhala
    at: 6/200
    for:
      - name
      - born
      - died
review:
  status: model-labelled
