id: hamid-husayn-qadir
name:
  ar: حامد حسين قدير
  en: Hamid Husayn Qadir
prominence: 1
ids:
  shamela: 1950
review:
  status: model-labelled
