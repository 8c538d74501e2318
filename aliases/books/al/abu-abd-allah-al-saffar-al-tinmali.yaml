- id: al-zahr-al-yani
  name:
    ar: الزهر اليانع في مقرأ الإمام نافع
    en: al-Zahr al-Yani fi Maqra al-Imam Nafi
    translit: al-Zahr al-yāniʻ fī maqraʼ al-Imām Nāfiʻ
  genres:
    - recitation
  prominence: 2
  sources:
    - work: tdv
      at: saffar-muhammed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled
