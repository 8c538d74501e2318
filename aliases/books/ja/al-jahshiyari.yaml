- id: al-wuzara-wa-al-kuttab
  name:
    ar: الوزراء والكتاب
    en: al-Wuzara wa-l-Kuttab
  genres:
    - history
  prominence: 2
  aliases:
    english-gloss:
      - The Book of Viziers and Secretaries
  sources:
    - work: kahhala
      at: 10/275
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "141"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mizan-al-shir-wa-l-ishtimal-ala-anwa-al-arud
  name:
    ar: ميزان الشعر والاشتمال على أنواع العروض
    en: Mizan al-Shi'r wa-l-Ishtimal ala Anwa al-Arud
  genres:
    - prosody
  prominence: 1
  sources:
    - work: kahhala
      at: 10/275
      for:
        - name
        - author
    - work: kashf
      at: 2/1918
      for:
        - name
        - author
    - work: tdv
      at: cehsiyari
      for:
        - name
        - author
  review:
    status: model-labelled
