id: qutb-mustafa-sanu
name:
  ar: قطب مصطفى سانو
  en: Qutb Mustafa Sanu
prominence: 1
ids:
  shamela: 1800
review:
  status: model-labelled
