- id: ikhtiyarat-i-badii
  name:
    ar: اختيارات بديعي
    en: Ikhtiyarat-i Badi'i
  language: fa
  genres:
    - medicine
  prominence: 2
  sources:
    - work: fihrist
      at: work_1161
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-al-khazain-zayn-al-attar
  name:
    ar: مفتاح الخزائن لزين العطار
    en: Miftah al-Khaza'in li-Zayn al-Attar
  language: fa
  genres:
    - medicine
  prominence: 1
  sources:
    - work: fihrist
      at: work_23223
      for:
        - name
        - author
  review:
    status: model-labelled
