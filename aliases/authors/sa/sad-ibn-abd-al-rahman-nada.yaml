id: sad-ibn-abd-al-rahman-nada
name:
  ar: سعد بن عبد الرحمن ندا
  en: Sa'd ibn Abd al-Rahman Nada
prominence: 1
ids:
  shamela: 1826
review:
  status: model-labelled
