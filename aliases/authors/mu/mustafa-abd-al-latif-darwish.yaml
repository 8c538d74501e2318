id: mustafa-abd-al-latif-darwish
name:
  ar: مصطفى عبد اللطيف درويش
  en: Mustafa Abd al-Latif Darwish
prominence: 1
ids:
  shamela: 1191
review:
  status: model-labelled
