id: bastami-muhammad-said
name:
  ar: بسطامي محمد سعيد
  en: Bastami Muhammad Sa'id
prominence: 1
ids:
  shamela: 2772
review:
  status: model-labelled
