- id: al-mizan-fi-tafsir-al-quran
  name:
    ar: الميزان في تفسير القرآن
    en: al-Mizan fi Tafsir al-Qur'an
  genres:
    - tafsir
  prominence: 4
  aliases:
    popular-name:
      - تفسير الميزان
      - تفسير الطباطبائي
  review:
    status: model-labelled

- id: bidayat-al-hikma
  name:
    ar: بداية الحكمة
    en: Bidayat al-Hikma
  genres:
    - philosophy
  prominence: 3
  aliases:
    english-title:
      - The Elements of Islamic Metaphysics
  review:
    status: model-labelled

- id: nihayat-al-hikma
  name:
    ar: نهاية الحكمة
    en: Nihayat al-Hikma
  genres:
    - philosophy
  prominence: 3
  review:
    status: model-labelled
