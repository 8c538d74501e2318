- id: hashiya-ala-al-muqaddimat-al-arba-li-muhyi-al-din-khatib-zadah
  name:
    ar: حاشية على المقدمات الأربع لمحيي الدين خطيب زاده
    en: Hashiya ala al-Muqaddimat al-Arba li-Muhyi al-Din Khatib Zadah
    translit: Ḥāshiyah ʻalá al-Muqaddimāt al-arbaʻ li-Muḥyī al-Dīn Khaṭīb Zādah
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    gloss-on:
      - al-tawdih-sadr-al-sharia
  sources:
    - work: tdv
      at: hatibzade-muhyiddin-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
