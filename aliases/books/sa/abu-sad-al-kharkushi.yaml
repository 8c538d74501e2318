- id: tahdhib-al-asrar
  name:
    ar: تهذيب الأسرار
    en: Tahdhib al-Asrar
    translit: Tahdhīb al-asrār
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/514
      for:
        - name
        - author
    - work: hadiyya
      at: 1/625
      for:
        - name
        - author
    - work: kahhala
      at: 6/188
      for:
        - name
        - author
    - work: tdv
      at: hargusi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bishara-wa-al-nidhara
  name:
    ar: البشارة والنذارة
    en: al-Bishara wa-l-Nidhara
    translit: al-Bishārah wa-al-nidhārah
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/245
      for:
        - name
        - author
    - work: hadiyya
      at: 1/625
      for:
        - name
        - author
    - work: kahhala
      at: 6/188
      for:
        - name
        - author
    - work: tdv
      at: hargusi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharaf-al-mustafa
  name:
    ar: شرف المصطفى
    en: Sharaf al-Mustafa
    translit: Sharaf al-Muṣṭafá
  genres:
    - sira
  prominence: 2
  aliases:
    popular-name:
      - شرف النبوة
  sources:
    - work: kashf
      at: 2/1045
      for:
        - name
        - author
    - work: hadiyya
      at: 1/625
      for:
        - name
        - author
    - work: tdv
      at: hargusi
      for:
        - name
        - author
  review:
    status: model-labelled
