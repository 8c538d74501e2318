- id: siyasatnama
  name:
    ar: سياست نامه
    en: Siyasatnama
  genres:
    - governance
  prominence: 4
  aliases:
    popular-name:
      - سير الملوك
    english-title:
      - The Book of Government
      - The Book of Government or Rules for Kings
  editions:
    - shamela: 8345
  note: Written in Persian; Shamela's row is an Arabic translation.
  review:
    status: model-labelled
