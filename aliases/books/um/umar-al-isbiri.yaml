- id: husun-al-matalib
  name:
    ar: حصون المطالب
    en: Husun al-Matalib
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 7/297
      for:
        - name
        - author
    - work: hadiyya
      at: 1/800
      for:
        - name
        - author
    - work: idah
      at: 1/407
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lisan-al-insan
  name:
    ar: لسان الإنسان
    en: Lisan al-Insan
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 7/297
      for:
        - name
        - author
    - work: hadiyya
      at: 1/800
      for:
        - name
        - author
    - work: idah
      at: 2/402
      for:
        - name
        - author
  review:
    status: model-labelled

- id: surur-qulub-al-nazirin
  name:
    ar: سرور قلوب الناظرين في بيان معجزات سيد المرسلين
    en: Surur Qulub al-Nazirin fi Bayan Mu'jizat Sayyid al-Mursalin
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 7/297
      for:
        - name
        - author
    - work: hadiyya
      at: 1/800
      for:
        - name
        - author
  review:
    status: model-labelled
