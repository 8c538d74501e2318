id: fawzi-al-habit
name:
  ar: فوزي الهابط
  en: Fawzi al-Habit
prominence: 1
ids:
  shamela: 967
review:
  status: model-labelled
