- id: tafsir-al-quran-al-thari-al-jami
  name:
    ar: تفسير القرآن الثري الجامع
    en: Tafsir al-Qur'an al-Thari al-Jami
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 910
      publisher: دار المعراج
      year: 1443/2022
      volumes: 12
  review:
    status: model-labelled
