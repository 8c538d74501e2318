id: iliyya-al-nasibini
name:
  ar: إيليا النصيبيني
  en: Iliyya al-Nasibini
died: about 438
prominence: 2
tradition: christian
regions:
  - jazira
aliases:
  exonym:
    - Elias of Nisibis
ids:
  viaf: "23861580"
review:
  status: model-labelled
