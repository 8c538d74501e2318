- id: unwan-al-bayan-hasan-al-tawil
  name:
    ar: عنوان البيان لحسن الطويل
    en: Unwan al-Bayan li-Hasan al-Tawil
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 3/202
      for:
        - name
        - author
  review:
    status: model-labelled
