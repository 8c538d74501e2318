- id: al-madkhal-ibn-badran
  name:
    ar: المدخل إلى مذهب الإمام أحمد بن حنبل
    en: al-Madkhal ila Madhhab al-Imam Ahmad
  genres:
    - hanbali-fiqh
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - المدخل إلى مذهب الإمام أحمد
  editions:
    - shamela: 6309
  review:
    status: model-labelled
