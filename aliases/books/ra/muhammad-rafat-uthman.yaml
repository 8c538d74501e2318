- id: al-nizam-al-qadai-fi-al-fiqh-al-islami
  name:
    ar: النظام القضائي في الفقه الإسلامي
    en: al-Nizam al-Qada'i fi al-Fiqh al-Islami
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 10744
      publisher: دار البيان
      year: 1415/1994
  review:
    status: model-labelled
