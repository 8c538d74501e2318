id: ahmad-abd-al-rahim-al-sayih
name:
  ar: أحمد عبد الرحيم السايح
  en: Ahmad Abd al-Rahim al-Sayih
prominence: 1
ids:
  shamela: 2141
review:
  status: model-labelled
