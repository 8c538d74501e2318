id: talal-ibn-mustafa-irqsus
name:
  ar: طلال بن مصطفى عرقسوس
  en: Talal ibn Mustafa Irqsus
prominence: 1
ids:
  shamela: 2088
review:
  status: model-labelled
