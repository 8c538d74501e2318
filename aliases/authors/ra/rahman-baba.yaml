id: rahman-baba
name:
  ar: رحمن بابا
  en: Rahman Baba
  translit: Raḥmān Bābā
died: 12th century
prominence: 3
fields:
  - poet
regions:
  - south-asia
aliases:
  ism:
    - عبد الرحمن
review:
  status: model-labelled
