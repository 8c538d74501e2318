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

- id: hadiqat-al-shia
  name:
    ar: حديقة الشيعة
    en: Hadiqat al-Shi'a
    translit: Ḥadīqat al-Shīʻah
  attribution: disputed
  attribution_note: Its ascription to al-Ardabili is debated.
  language: fa
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/149
      for:
        - name
        - author
    - work: idah
      at: 1/398
      for:
        - name
        - author
    - work: kahhala
      at: 2/79
      for:
        - name
        - author
  review:
    status: model-labelled
