id: bahya-ibn-paquda
name:
  ar: بحيا بن باقودا
  en: Bahya ibn Paquda
prominence: 2
tradition: jewish
regions:
  - andalus
review:
  status: model-labelled
