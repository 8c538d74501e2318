id: rahman-baba
name:
  ar: رحمن بابا
  en: Rahman Baba
  translit: Raḥmān Bābā
prominence: 3
regions:
  - south-asia
aliases:
  ism:
    - عبد الرحمن
review:
  status: model-labelled
