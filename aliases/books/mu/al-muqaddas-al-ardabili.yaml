- id: majma-al-faida-wa-al-burhan
  name:
    ar: مجمع الفائدة والبرهان
    en: Majma al-Fa'ida wa-l-Burhan
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - irshad-al-adhhan
  sources:
    - work: hadiyya
      at: 1/149
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zubdat-al-bayan
  name:
    ar: زبدة البيان في أحكام القرآن
    en: Zubdat al-Bayan
  genres:
    - jafari-fiqh
    - tafsir
  prominence: 2
  sources:
    - work: idah
      at: 1/609
      for:
        - author
    - work: hadiyya
      at: 1/149
      for:
        - author
  review:
    status: model-labelled
