- id: al-shahid-al-shiri-fi-tafsir-al-quran-al-karim
  name:
    ar: الشاهد الشعري في تفسير القرآن الكريم أهميته، وأثره، ومناهج المفسرين في الاستشهاد به
    en: al-Shahid al-Shi'ri fi Tafsir al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 148084
      publisher: مكتبة دار المنهاج
      place: الرياض
      year: 1431
  review:
    status: model-labelled
