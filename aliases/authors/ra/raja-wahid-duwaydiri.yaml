id: raja-wahid-duwaydiri
name:
  ar: رجاء وحيد دويدري
  en: Raja Wahid Duwaydiri
prominence: 1
ids:
  shamela: 1643
review:
  status: model-labelled
