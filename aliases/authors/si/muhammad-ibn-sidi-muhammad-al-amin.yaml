id: muhammad-ibn-sidi-muhammad-al-amin
name:
  ar: محمد بن سيدي محمد الأمين
  en: Muhammad ibn Sidi Muhammad al-Amin
prominence: 1
ids:
  shamela: 1320
review:
  status: model-labelled
