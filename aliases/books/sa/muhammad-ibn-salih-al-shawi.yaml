- id: al-tuhfa-al-makkiyya-fi-tawdih-ahamm-al-qawaid-al-fiqhiyya
  name:
    ar: التحفة المكية في توضيح أهم القواعد الفقهية
    en: al-Tuhfa al-Makkiyya fi Tawdih Ahamm al-Qawa'id al-Fiqhiyya
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 1232
      publisher: أوقاف الشيخ محمد بن صالح الشاوي
      year: 1443/2022
  review:
    status: model-labelled

- id: al-laali-al-makkiyya
  name:
    ar: اللآلئ المكية من كلام خير البرية
    en: al-La'ali al-Makkiyya
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 1233
      publisher: أوقاف الشيخ محمد بن صالح الشاوي
      year: 1443/2022
  review:
    status: model-labelled
