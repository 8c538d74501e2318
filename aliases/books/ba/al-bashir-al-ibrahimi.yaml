- id: athar-al-ibrahimi
  name:
    ar: آثار الإمام محمد البشير الإبراهيمي
    en: Athar al-Imam Muhammad al-Bashir al-Ibrahimi
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 5167
  review:
    status: model-labelled
