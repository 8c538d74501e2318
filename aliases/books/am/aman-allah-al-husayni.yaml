- id: ruqaat-i-aman-allah-husayni
  name:
    ar: رقعات أمان الله حسيني
    en: Ruqa'at-i Aman Allah Husayni
    translit: Ruqaʻāt-i Amān Allāh Ḥusaynī
  language: fa
  genres:
    - literature
  prominence: 1
  sources:
    - work: fihrist
      at: work_20906
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
