id: abd-al-aziz-ibn-muhammad-ibn-saud-al-kabir
name:
  ar: عبد العزيز بن محمد بن سعود الكبير
  en: Abd al-Aziz ibn Muhammad ibn Sa'ud al-Kabir
prominence: 1
ids:
  shamela: 3114
review:
  status: model-labelled
