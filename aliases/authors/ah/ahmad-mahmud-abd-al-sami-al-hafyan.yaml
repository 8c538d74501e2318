id: ahmad-mahmud-abd-al-sami-al-hafyan
name:
  ar: أحمد محمود عبد السميع الحفيان
  en: Ahmad Mahmud Abd al-Sami al-Hafyan
prominence: 1
ids:
  shamela: 2455
review:
  status: model-labelled
