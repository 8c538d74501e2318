id: nazira-zayn-al-din
name:
  ar: نظيرة زين الدين
  en: Nazira Zayn al-Din
died: 1396
prominence: 2
regions:
  - syria
review:
  status: model-labelled
