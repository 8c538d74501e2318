id: hasan-hifzi
name:
  ar: حسن حفظي
  en: Hasan Hifzi
prominence: 1
ids:
  shamela: 910
review:
  status: model-labelled
