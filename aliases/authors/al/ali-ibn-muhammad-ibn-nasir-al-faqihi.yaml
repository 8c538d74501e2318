id: ali-ibn-muhammad-ibn-nasir-al-faqihi
name:
  ar: علي بن محمد بن ناصر الفقيهي
  en: Ali ibn Muhammad ibn Nasir al-Faqihi
prominence: 1
aliases:
  known-as:
    - علي بن ناصر الفقيهي
  nisba:
    - الفقيهي
ids:
  shamela: 2113
review:
  status: model-labelled
