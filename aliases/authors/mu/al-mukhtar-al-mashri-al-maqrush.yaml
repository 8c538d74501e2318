id: al-mukhtar-al-mashri-al-maqrush
name:
  ar: المختار المشري المقروش
  en: al-Mukhtar al-Mashri al-Maqrush
prominence: 1
ids:
  shamela: 2508
review:
  status: model-labelled
