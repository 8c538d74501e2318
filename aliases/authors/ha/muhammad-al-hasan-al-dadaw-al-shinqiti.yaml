id: muhammad-al-hasan-al-dadaw-al-shinqiti
name:
  ar: محمد الحسن الددو الشنقيطي
  en: Muhammad al-Hasan al-Dadaw al-Shinqiti
prominence: 2
aliases:
  known-as:
    - محمد الحسن ولد الددو
    - الددو
ids:
  shamela: 1029
review:
  status: model-labelled
