id: luwis-shaykhu
name:
  ar: لويس شيخو
  en: Luwis Shaykhu
  translit: Luwīs Shaykhū
died: 1346
prominence: 3
tradition: christian
regions:
  - syria
aliases:
  exonym:
    - Louis Cheikho
ids:
  openiti: 1346LuisShikhuYasuci
  viaf: "77068906"
review:
  status: model-labelled
