- id: idah-al-dalail-fi-al-farq-bayna-al-masail
  name:
    ar: إيضاح الدلائل في الفرق بين المسائل
    en: Idah al-Dala'il fi al-Farq bayna al-Masa'il
  genres:
    - legal-maxims
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 6534
  ids:
    openiti: 0741CabdRahimZarirani.IdahDalail
  review:
    status: model-labelled
