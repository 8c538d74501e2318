id: ghassan-kanafani
name:
  ar: غسان كنفاني
  en: Ghassan Kanafani
  translit: Ghassān Kanafānī
died: 1392
prominence: 4
fields:
  - litterateur
regions:
  - palestine
review:
  status: model-labelled
