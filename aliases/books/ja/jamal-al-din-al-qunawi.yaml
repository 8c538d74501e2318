- id: al-ghunya-fi-al-fatawa
  name:
    ar: الغنية في الفتاوى
    en: al-Ghunya fi al-Fatawa
    translit: al-Ghunyah fī al-fatāwá
  genres:
    - hanafi-fiqh
    - fatwas
  prominence: 2
  sources:
    - work: tdv
      at: konevi-cemaleddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muntakhab-min-waqfay-hilal-wa-al-khassaf
  name:
    ar: المنتخب من وقفي هلال والخصاف
    en: al-Muntakhab min Waqfay Hilal wa-l-Khassaf
    translit: al-Muntakhab min Waqfay Hilāl wa-al-Khaṣṣāf
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: konevi-cemaleddin
      for:
        - name
        - author
  review:
    status: model-labelled
