- id: ahkam-al-mujahid-bi-al-nafs
  name:
    ar: أحكام المجاهد بالنفس في سبيل الله في الفقه الإسلامي
    en: Ahkam al-Mujahid bi-l-Nafs
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1933
  review:
    status: model-labelled
