id: abd-al-hamid-ibn-ali-faqihi
name:
  ar: عبد الحميد بن علي فقيهي
  en: Abd al-Hamid ibn Ali Faqihi
prominence: 1
ids:
  shamela: 1545
review:
  status: model-labelled
