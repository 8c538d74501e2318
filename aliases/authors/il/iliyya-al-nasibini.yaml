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
sources:
  - work: kahhala
    at: 3/29
    says:
      died: 441
review:
  status: model-labelled
