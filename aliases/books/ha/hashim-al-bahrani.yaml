- id: al-burhan-fi-tafsir-al-quran
  name:
    ar: البرهان في تفسير القرآن
    en: al-Burhan fi Tafsir al-Quran
    translit: al-Burhān fī tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - تفسير البرهان
  review:
    status: model-labelled
