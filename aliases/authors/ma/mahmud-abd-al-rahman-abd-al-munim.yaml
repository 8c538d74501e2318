id: mahmud-abd-al-rahman-abd-al-munim
name:
  ar: محمود عبد الرحمن عبد المنعم
  en: Mahmud Abd al-Rahman Abd al-Mun'im
prominence: 1
ids:
  shamela: 3168
review:
  status: model-labelled
