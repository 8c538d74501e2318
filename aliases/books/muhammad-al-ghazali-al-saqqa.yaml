- id: fiqh-al-sira-al-ghazali
  name:
    ar: فقه السيرة
    en: Fiqh al-Sira
  genres:
    - sira
  prominence: 3
  aliases:
    english-title:
      - Understanding the Life of Prophet Muhammad
  editions:
    - shamela: 23659
  review:
    status: model-labelled

- id: al-sunna-bayn-ahl-al-fiqh-wa-ahl-al-hadith
  name:
    ar: السنة النبوية بين أهل الفقه وأهل الحديث
    en: al-Sunna al-Nabawiyya bayn Ahl al-Fiqh wa Ahl al-Hadith
  genres:
    - hadith-sciences
  prominence: 3
  review:
    status: model-labelled

- id: jaddid-hayatak
  name:
    ar: جدد حياتك
    en: Jaddid Hayatak
  genres:
    - piety
  prominence: 3
  aliases:
    english-gloss:
      - Renew Your Life
  review:
    status: model-labelled
