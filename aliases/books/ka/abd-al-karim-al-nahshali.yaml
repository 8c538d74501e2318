- id: al-mumti-fi-sanat-al-shir
  name:
    ar: الممتع في صنعة الشعر
    en: al-Mumti fi San'at al-Shi'r
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 14786
  ids:
    openiti: 0405CabdKarimNahshaliQayrawani.Mumtic
  review:
    status: model-labelled
