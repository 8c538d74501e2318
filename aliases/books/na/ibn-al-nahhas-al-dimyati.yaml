- id: tanbih-al-ghafilin-an-amal-al-jahilin
  name:
    ar: تنبيه الغافلين عن أعمال الجاهلين
    en: Tanbih al-Ghafilin an A'mal al-Jahilin
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 35453
      editor: عماد الدين عباس سعيد
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1407/1987
  ids:
    openiti: 0814IbnNahhas.TanbihGhafilin
  sources:
    - work: kashf
      at: 1/487
      for:
        - name
        - author
    - work: hadiyya
      at: 1/120
      for:
        - author
  review:
    status: model-labelled

- id: bayan-al-maghnam
  name:
    ar: بيان المغنم في الورد الأعظم
    en: Bayan al-Maghnam fi al-Wird al-A'zam
    translit: Bayān al-maghnam fī al-wird al-aʻẓam
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/262
      for:
        - name
        - author
    - work: hadiyya
      at: 1/120
      for:
        - name
        - author
    - work: tdv
      at: ibnun-nehhas-ed-dimaski
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashari-al-ashwaq
  name:
    ar: مشارع الأشواق إلى مصارع العشاق
    en: Mashari al-Ashwaq ila Masari al-Ushshaq
    translit: Mashāriʻ al-ashwāq ilá maṣāriʻ al-ʻushshāq
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kahhala
      at: 1/142
      for:
        - author
    - work: tdv
      at: ibnun-nehhas-ed-dimaski
      for:
        - name
        - author
  review:
    status: model-labelled
