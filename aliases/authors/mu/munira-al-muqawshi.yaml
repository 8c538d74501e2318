id: munira-al-muqawshi
name:
  ar: منيرة المقوشي
  en: Munira al-Muqawshi
prominence: 1
ids:
  shamela: 2341
review:
  status: model-labelled
