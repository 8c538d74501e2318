- id: al-risala-al-jamia-al-habshi
  name:
    ar: الرسالة الجامعة والتذكرة النافعة
    en: al-Risala al-Jami'a
    translit: al-Risālah al-jāmiʻah wa-al-tadhkirah al-nāfiʻah
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - الرسالة الجامعة
    english-title:
      - The Encompassing Epistle
  review:
    status: model-labelled
