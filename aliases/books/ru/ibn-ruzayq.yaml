- id: al-fath-al-mubin-fi-sirat-al-sada-al-busaidiyyin
  name:
    ar: الفتح المبين في سيرة السادة البوسعيديين
    en: al-Fath al-Mubin fi Sirat al-Sada al-Busa'idiyyin
  genres:
    - history
  prominence: 2
  aliases:
    english-title:
      - History of the Imams and Seyyids of Oman
  review:
    status: model-labelled
