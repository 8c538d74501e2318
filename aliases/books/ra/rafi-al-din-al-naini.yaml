- id: al-hashiya-ala-usul-al-kafi-li-rafi-al-din-al-naini
  name:
    ar: الحاشية على أصول الكافي لرفيع الدين النائيني
    en: al-Hashiya ala Usul al-Kafi li-Rafi al-Din al-Na'ini
    translit: al-Ḥāshiyah ʻalá Uṣūl al-Kāfī li-Rafīʻ al-Dīn al-Nāʼīnī
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    gloss-on:
      - al-kafi-al-kulayni
  ids:
    openiti: 1082RaficDinNaini.HashiyaCalaUsulKafi
  sources:
    - work: openiti
      at: 1082RaficDinNaini.HashiyaCalaUsulKafi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shajara-al-ilahiyya-rafi-al-din-al-naini
  name:
    ar: الشجرة الإلهية لرفيع الدين النائيني
    en: al-Shajara al-Ilahiyya li-Rafi al-Din al-Na'ini
  language: fa
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/293
      for:
        - name
        - author
        - language
    - work: idah
      at: 2/40
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
