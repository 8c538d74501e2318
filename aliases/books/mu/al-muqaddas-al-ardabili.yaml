- id: majma-al-faida-wa-al-burhan
  name:
    ar: مجمع الفائدة والبرهان
    en: Majma al-Fa'ida wa-al-Burhan
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - irshad-al-adhhan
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
  review:
    status: model-labelled
