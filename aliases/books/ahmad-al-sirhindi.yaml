- id: maktubat-al-imam-al-rabbani
  name:
    ar: مكتوبات الإمام الرباني
    en: Maktubat al-Imam al-Rabbani
  genres:
    - sufism
  prominence: 4
  aliases:
    short-title:
      - المكتوبات
    popular-name:
      - Mektubat-ı Rabbani
    english-gloss:
      - The Letters of Imam Rabbani
  review:
    status: model-labelled
