id: samir-al-awawida
name:
  ar: سمير العواودة
  en: Samir al-Awawida
prominence: 1
ids:
  shamela: 2301
review:
  status: model-labelled
