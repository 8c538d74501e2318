- id: tarjuman-al-mustafid
  name:
    ar: ترجمان المستفيد
    en: Tarjuman al-Mustafid
    translit: Tarjumān al-mustafīd
  language: ms
  genres:
    - tafsir
  prominence: 3
  review:
    status: model-labelled

- id: mirat-al-tullab
  name:
    ar: مرآة الطلاب
    en: Mir'at al-Tullab
  language: ms
  genres:
    - shafii-fiqh
  prominence: 2
  review:
    status: model-labelled
