- id: tadbirat-i-pasandidah
  name:
    ar: تدبيرات پسنديده
    en: Tadbirat-i Pasandidah
    translit: Tadbīrāt-i pasandīdah
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: numan-efendi-eginli
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabyin-amal-al-misaha
  name:
    ar: تبيين أعمال المساحة
    en: Tabyin A'mal al-Misaha
    translit: Tabyīn aʻmāl al-misāḥah
  language: ota
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: numan-efendi-eginli
      for:
        - name
        - author
  review:
    status: model-labelled
