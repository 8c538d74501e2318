- id: tafsir-ibn-badis
  name:
    ar: مجالس التذكير من كلام الحكيم الخبير
    en: Majalis al-Tadhkir min Kalam al-Hakim al-Khabir
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - تفسير ابن باديس
  editions:
    - shamela: 9532
  review:
    status: model-labelled
