id: ahmad-ibn-abd-al-wahhab-al-shinqiti
name:
  ar: أحمد بن عبد الوهاب الشنقيطي
  en: Ahmad ibn Abd al-Wahhab al-Shinqiti
prominence: 1
aliases:
  nisba:
    - الشنقيطي
ids:
  shamela: 1554
review:
  status: model-labelled
