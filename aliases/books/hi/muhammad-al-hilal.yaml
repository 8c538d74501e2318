- id: tafsir-al-quran-al-thari-al-jami
  name:
    ar: تفسير القرآن الثري الجامع
    en: Tafsir al-Qur'an al-Thari al-Jami
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 910
  review:
    status: model-labelled
