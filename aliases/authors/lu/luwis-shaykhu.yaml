id: luwis-shaykhu
name:
  ar: لويس شيخو
  en: Luwis Shaykhu
  translit: Luwīs Shaykhū
born: 1275
died: 1346
prominence: 3
tradition: christian
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - لويس بن يوسف بن عبد المسيح
  exonym:
    - Louis Cheikho
ids:
  openiti: 1346LuisShikhuYasuci
  viaf: "77068906"
sources:
  - work: kahhala
    at: 8/161
    for:
      - name
      - aliases
      - born
      - died
review:
  status: model-labelled
