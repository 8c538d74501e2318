id: mahmud-abd-al-munim-al-abd
name:
  ar: محمود عبد المنعم العبد
  en: Mahmud Abd al-Mun'im al-Abd
prominence: 1
ids:
  shamela: 2738
review:
  status: model-labelled
