id: shaykha-bint-mufarrij-al-mufarrij
name:
  ar: شيخة بنت مفرج المفرج
  en: Shaykha bint Mufarrij al-Mufarrij
prominence: 1
ids:
  shamela: 2024
review:
  status: model-labelled
