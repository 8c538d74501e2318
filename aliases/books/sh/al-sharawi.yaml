- id: tafsir-al-sharawi
  name:
    ar: تفسير الشعراوي
    en: Tafsir al-Sha'rawi
    translit: Tafsīr al-Shaʻrāwī
  genres:
    - tafsir
  prominence: 4
  aliases:
    popular-name:
      - خواطر الشعراوي
  editions:
    - shamela: 1083
      publisher: مطابع أخبار اليوم
      volumes: 20
  review:
    status: model-labelled

- id: mujizat-al-quran
  name:
    ar: معجزة القرآن
    en: Mu'jizat al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 1120
      publisher: المختار الإسلامي
      place: القاهرة
      year: 1398/1978
  review:
    status: model-labelled
