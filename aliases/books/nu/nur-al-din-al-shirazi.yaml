- id: ilajat-i-darashikuhi
  name:
    ar: علاجات داراشكوهي
    en: Ilajat-i Darashikuhi
    translit: ʻIlājāt-i Dārāshikūhī
  language: fa
  genres:
    - medicine
  prominence: 2
  sources:
    - work: fihrist
      at: work_9774
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: alfaz-al-adwiya
  name:
    ar: ألفاظ الأدوية
    en: Alfaz al-Adwiya
    translit: Alfāẓ al-adwiyah
  language: fa
  genres:
    - medicine
  prominence: 2
  sources:
    - work: fihrist
      at: work_7412
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
