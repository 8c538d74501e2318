id: ruqayya-bint-muhammad-ibn-salim-baqays
name:
  ar: رقية بنت محمد بن سالم باقيس
  en: Ruqayya bint Muhammad ibn Salim Baqays
prominence: 1
ids:
  shamela: 567
review:
  status: model-labelled
