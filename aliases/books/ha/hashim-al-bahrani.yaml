- id: al-burhan-fi-tafsir-al-quran
  name:
    ar: البرهان في تفسير القرآن
    en: al-Burhan fi Tafsir al-Qur'an
    translit: al-Burhān fī tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - تفسير البرهان
  sources:
    - work: idah
      at: 1/179
      for:
        - name
        - author
    - work: kahhala
      at: 13/132
      for:
        - name
        - author
  review:
    status: model-labelled
