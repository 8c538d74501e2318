id: hamza-ibn-uthman-al-ansari
name:
  ar: حمزة بن عثمان الأنصاري
  en: Hamza ibn Uthman al-Ansari
prominence: 1
ids:
  shamela: 2953
review:
  status: model-labelled
