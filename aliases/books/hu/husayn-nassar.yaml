- id: kutub-gharib-al-quran-al-karim
  name:
    ar: كتب غريب القرآن الكريم
    en: Kutub Gharib al-Qur'an al-Karim
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 11350
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      volumes: 1
  review:
    status: model-labelled

- id: mujam-ayat-al-quran
  name:
    ar: معجم آيات القرآن
    en: Mu'jam Ayat al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 1065
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1385/1965
  review:
    status: model-labelled
