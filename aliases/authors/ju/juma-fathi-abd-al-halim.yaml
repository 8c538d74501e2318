id: juma-fathi-abd-al-halim
name:
  ar: جمعة فتحي عبد الحليم
  en: Jum'a Fathi Abd al-Halim
prominence: 1
ids:
  shamela: 2737
review:
  status: model-labelled
