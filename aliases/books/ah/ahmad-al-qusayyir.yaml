- id: al-ahadith-al-mushkila-al-warida-fi-tafsir-al-quran
  name:
    ar: الأحاديث المشكلة الواردة في تفسير القرآن الكريم
    en: al-Ahadith al-Mushkila al-Warida fi Tafsir al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 7532
      publisher: دار ابن الجوزي
      year: 1430
      volumes: 1
  review:
    status: model-labelled
