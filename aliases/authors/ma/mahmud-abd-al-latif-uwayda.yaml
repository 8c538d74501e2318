id: mahmud-abd-al-latif-uwayda
name:
  ar: محمود عبد اللطيف عويضة
  en: Mahmud Abd al-Latif Uwayda
prominence: 1
ids:
  shamela: 614
review:
  status: model-labelled
