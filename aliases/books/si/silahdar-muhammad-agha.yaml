- id: dhayl-i-fadhlakah-li-silahdar-muhammad-agha
  name:
    ar: ذيل فذلكه لسلاحدار محمد آغا
    en: Dhayl-i Fadhlakah li-Silahdar Muhammad Agha
    translit: Dhayl-i Fadhlakah li-Silāḥdār Muḥammad Āghā
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: silahdar-mehmed-aga
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nusratnamah-li-silahdar-muhammad-agha
  name:
    ar: نصرت نامه لسلاحدار محمد آغا
    en: Nusratnamah li-Silahdar Muhammad Agha
    translit: Nuṣratnāmah li-Silāḥdār Muḥammad Āghā
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: silahdar-mehmed-aga
      for:
        - name
        - author
  review:
    status: model-labelled
