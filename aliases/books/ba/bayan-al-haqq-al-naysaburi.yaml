- id: ijaz-al-bayan-an-maani-al-quran
  name:
    ar: إيجاز البيان عن معاني القرآن
    en: Ijaz al-Bayan an Ma'ani al-Qur'an
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 23593
      editor: حنيف بن حسن القاسمي
      publisher: دار الغرب الإسلامي
  ids:
    openiti: 0553BayanHaqqNaysaburi.IjazBayan
  review:
    status: model-labelled

- id: bahir-al-burhan
  name:
    ar: باهر البرهان في معاني مشكلات القرآن
    en: Bahir al-Burhan
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 37538
      publisher: جامعة أم القرى
  ids:
    openiti: 0553BayanHaqqNaysaburi.BahirBurhan
  review:
    status: model-labelled
