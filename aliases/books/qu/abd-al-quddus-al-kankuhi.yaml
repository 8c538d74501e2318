- id: anwar-al-uyun
  name:
    ar: أنوار العيون في أسرار المكنون
    en: Anwar al-Uyun fi Asrar al-Maknun
    translit: Anwār al-ʻuyūn fī asrār al-maknūn
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: genguhi-abdulkuddus
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maktubat-i-abd-al-quddus
  name:
    ar: مكتوبات عبد القدوس
    en: Maktubat-i Abd al-Quddus
    translit: Maktūbāt-i ʻAbd al-Quddūs
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: genguhi-abdulkuddus
      for:
        - name
        - author
  review:
    status: model-labelled
