- id: fi-zilal-al-quran
  name:
    ar: في ظلال القرآن
    en: Fi Zilal al-Qur'an
  genres:
    - tafsir
  prominence: 5
  aliases:
    short-title:
      - الظلال
    popular-name:
      - تفسير سيد قطب
    english-title:
      - In the Shade of the Qur'an
  review:
    status: model-labelled

- id: maalim-fi-al-tariq
  name:
    ar: معالم في الطريق
    en: Ma'alim fi al-Tariq
  genres:
    - general
  prominence: 4
  aliases:
    english-title:
      - Milestones
  review:
    status: model-labelled

- id: al-taswir-al-fanni-fi-al-quran
  name:
    ar: التصوير الفني في القرآن
    en: al-Taswir al-Fanni fi al-Qur'an
  genres:
    - quranic-sciences
  prominence: 3
  review:
    status: model-labelled

- id: al-adala-al-ijtimaiyya
  name:
    ar: العدالة الاجتماعية في الإسلام
    en: al-Adala al-Ijtima'iyya fi al-Islam
  genres:
    - general
  prominence: 3
  aliases:
    english-title:
      - Social Justice in Islam
  review:
    status: model-labelled
