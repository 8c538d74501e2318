id: muhammad-ahmad-abd-al-qadir-al-shinqiti
name:
  ar: محمد أحمد عبد القادر الشنقيطي المدني
  en: Muhammad Ahmad Abd al-Qadir al-Shinqiti
prominence: 1
aliases:
  nisba:
    - الشنقيطي
    - المدني
ids:
  shamela: 2134
review:
  status: model-labelled
