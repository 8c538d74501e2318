id: kamal-al-din-abd-al-ghani-al-mursi
name:
  ar: كمال الدين عبد الغني المرسي
  en: Kamal al-Din Abd al-Ghani al-Mursi
prominence: 1
ids:
  shamela: 1466
review:
  status: model-labelled
