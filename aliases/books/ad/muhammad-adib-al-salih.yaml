- id: tafsir-al-nusus-fi-al-fiqh-al-islami
  name:
    ar: تفسير النصوص في الفقه الإسلامي
    en: Tafsir al-Nusus fi al-Fiqh al-Islami
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 1546
  review:
    status: model-labelled
