id: ahmad-mamur-al-asiri
name:
  ar: أحمد معمور العسيري
  en: Ahmad Ma'mur al-Asiri
prominence: 1
aliases:
  nisba:
    - العسيري
ids:
  shamela: 2368
review:
  status: model-labelled
