- id: firaq-al-shia
  name:
    ar: فرق الشيعة
    en: Firaq al-Shi'a
    translit: Firaq al-Shīʻah
  genres:
    - sects
  prominence: 3
  aliases:
    english-title:
      - Shi'a Sects
    english-gloss:
      - The Sects of the Shia
  translations:
    - language: fr
      title: Les Sectes shiites
    - language: ru
      title: Шиитские секты
  review:
    status: model-labelled

- id: al-arzaq-wa-al-ajal-wa-al-asar
  name:
    ar: الأرزاق والآجال والأسعار
    en: al-Arzaq wa-l-Ajal wa-l-As'ar
    translit: al-Arzāq wa-al-ājāl wa-al-asʻār
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/268
      for:
        - name
        - author
    - work: idah
      at: 2/265
      for:
        - name
        - author
    - work: tdv
      at: nevbahti-hasan-b-musa
      for:
        - name
        - author
  review:
    status: model-labelled
