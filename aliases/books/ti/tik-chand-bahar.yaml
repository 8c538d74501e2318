- id: bahar-i-ajam
  name:
    ar: بهار عجم
    en: Bahar-i Ajam
    translit: Bahār-i ʻAjam
  language: fa
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: tdv
      at: tik-cend
      for:
        - name
        - author
    - work: fihrist
      at: work_6857
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: nawadir-al-masadir
  name:
    ar: نوادر المصادر
    en: Nawadir al-Masadir
    translit: Nawādir al-maṣādir
  language: fa
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: tdv
      at: tik-cend
      for:
        - name
        - author
  review:
    status: model-labelled
