id: mamduh-fakhri
name:
  ar: ممدوح فخري
  en: Mamduh Fakhri
prominence: 1
ids:
  shamela: 2147
review:
  status: model-labelled
