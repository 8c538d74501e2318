- id: mujam-tarikh-al-turath-al-islami-fi-maktabat-al-alam
  name:
    ar: معجم تاريخ التراث الإسلامي في مكتبات العالم
    en: Mu'jam Tarikh al-Turath al-Islami fi Maktabat al-Alam
  co_authors:
    - ahmad-turan-bulut
  genres:
    - bibliography
  prominence: 2
  editions:
    - shamela: 148091
  review:
    status: model-labelled
