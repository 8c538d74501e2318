- id: al-irshad-al-mufid
  name:
    ar: الإرشاد في معرفة حجج الله على العباد
    en: al-Irshad fi Ma'rifat Hujaj Allah ala al-Ibad
  genres:
    - biography
    - history
  prominence: 3
  aliases:
    short-title:
      - الإرشاد
    english-title:
      - The Book of Guidance into the Lives of the Twelve Imams
  review:
    status: model-labelled

- id: awail-al-maqalat
  name:
    ar: أوائل المقالات
    en: Awa'il al-Maqalat
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: al-muqnia-al-mufid
  name:
    ar: المقنعة
    en: al-Muqni'a
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled
