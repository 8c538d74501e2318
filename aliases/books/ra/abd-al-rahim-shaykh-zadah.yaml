- id: nazm-al-faraid-wa-jam-al-fawaid
  name:
    ar: نظم الفرائد وجمع الفوائد
    en: Nazm al-Fara'id wa-Jam al-Fawa'id
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0944CabdRahimShaykhZadah.NazmFaraid
  sources:
    - work: openiti
      at: 0944CabdRahimShaykhZadah.NazmFaraid
      for:
        - name
        - author
  review:
    status: model-labelled
