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
      publisher: دار ابن الجوزي
      year: 1431
  ids:
    openiti: 0741CabdRahimZarirani.IdahDalail
  sources:
    - work: openiti
      at: 0741CabdRahimZarirani.IdahDalail
      for:
        - author
    - work: shamela
      at: "6534"
      for:
        - name
        - author
  review:
    status: model-labelled
