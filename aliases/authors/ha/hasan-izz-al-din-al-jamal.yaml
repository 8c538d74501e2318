id: hasan-izz-al-din-al-jamal
name:
  ar: حسن عز الدين الجمل
  en: Hasan Izz al-Din al-Jamal
prominence: 1
ids:
  shamela: 2560
review:
  status: model-labelled
