id: ibn-sayyar-al-warraq
name:
  ar: ابن سيار الوراق
  en: Ibn Sayyar al-Warraq
died: 4th century
prominence: 2
regions:
  - iraq
review:
  status: model-labelled
