- id: al-waqai-al-ghariba-fi-ikhtifa-said
  name:
    ar: الوقائع الغريبة في اختفاء سعيد أبي النحس المتشائل
    en: al-Waqa'i al-Ghariba fi Ikhtifa Sa'id
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - المتشائل
    english-title:
      - The Secret Life of Saeed the Pessoptimist
  review:
    status: model-labelled
