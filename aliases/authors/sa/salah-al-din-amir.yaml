id: salah-al-din-amir
name:
  ar: صلاح الدين عامر
  en: Salah al-Din Amir
prominence: 1
ids:
  shamela: 2964
review:
  status: model-labelled
