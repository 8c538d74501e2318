- id: al-ilam-al-multazam-bi-fadilat-zamzam
  name:
    ar: الإعلام الملتزم بفضيلة زمزم
    en: al-I'lam al-Multazam bi-Fadilat Zamzam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17806
  review:
    status: model-labelled
