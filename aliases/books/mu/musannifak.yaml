- id: tuhfat-al-salatin-li-musannifak
  name:
    ar: تحفة السلاطين لمصنفك
    en: Tuhfat al-Salatin li-Musannifak
    translit: Tuḥfat al-salāṭīn li-Muṣannifak
  language: fa
  genres:
    - governance
  prominence: 2
  sources:
    - work: kashf
      at: 1/367
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 1/735
      for:
        - name
        - author
    - work: tdv
      at: musannifek
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hall-al-rumuz-wa-kashf-al-kunuz-li-musannifak
  name:
    ar: حل الرموز وكشف الكنوز لمصنفك
    en: Hall al-Rumuz wa-Kashf al-Kunuz li-Musannifak
    translit: Ḥall al-rumūz wa-kashf al-kunūz li-Muṣannifak
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/735
      for:
        - name
        - author
    - work: tdv
      at: musannifek
      for:
        - name
        - author
  review:
    status: model-labelled
