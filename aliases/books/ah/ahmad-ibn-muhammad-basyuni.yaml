- id: al-hafiz-ibn-al-jarud-wa-kitabuhu-al-muntaqa
  name:
    ar: الحافظ ابن الجارود وكتابه المنتقى
    en: al-Hafiz Ibn al-Jarud wa-Kitabuhu al-Muntaqa
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 276
  relations:
    study-of:
      - al-muntaqa-ibn-al-jarud
  review:
    status: model-labelled

- id: sihhat-naql-al-ijma-inda-shaykh-al-islam
  name:
    ar: صحة نقل الإجماع عند شيخ الإسلام في حرمة الطواف بغير البيت الحرام
    en: Sihhat Naql al-Ijma inda Shaykh al-Islam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 172
  review:
    status: model-labelled
