- id: fatawa-al-aimma-fi-al-nawazil-al-mudlahimma
  name:
    ar: فتاوى الأئمة في النوازل المدلهمة
    en: Fatawa al-A'imma fi al-Nawazil al-Mudlahimma
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 36570
      publisher: دار الأوفياء
      place: الرياض
  review:
    status: model-labelled
