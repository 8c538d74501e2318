- id: zafarnama-sharaf-al-din-ali-al-yazdi
  name:
    ar: ظفرنامه
    en: Zafarnama
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1120
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hulal-i-mutarraz
  name:
    ar: حلل مطرز
    en: Hulal-i Mutarraz
    translit: Ḥulal-i muṭarraz
  language: fa
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 1/688
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 1/733
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
