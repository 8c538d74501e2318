- id: qawaid-al-tasawwuf
  name:
    ar: قواعد التصوف
    en: Qawa'id al-Tasawwuf
  genres:
    - sufism
  prominence: 3
  review:
    status: model-labelled

- id: sharh-al-risala-zarruq
  name:
    ar: شرح زروق على متن الرسالة
    en: Sharh Zarruq ala Matn al-Risala
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    popular-name:
      - شرح زروق على الرسالة
  editions:
    - shamela: 14556
  relations:
    commentary-on:
      - risalat-ibn-abi-zayd
  review:
    status: model-labelled

- id: uddat-al-murid-al-sadiq
  name:
    ar: عدة المريد الصادق
    en: Uddat al-Murid al-Sadiq
  genres:
    - sufism
  prominence: 2
  editions:
    - shamela: 123663
  review:
    status: model-labelled
