- id: mabahith-fi-ulum-al-quran-subhi-al-salih
  name:
    ar: مباحث في علوم القرآن
    en: Mabahith fi Ulum al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 7317
      publisher: دار العلم للملايين
      year: 2000 CE
  review:
    status: model-labelled

- id: ulum-al-hadith-wa-mustalahuh
  name:
    ar: علوم الحديث ومصطلحه
    en: Ulum al-Hadith wa-Mustalahuh
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 96229
      publisher: دار العلم للملايين
      place: بيروت
      year: 1984 CE
  review:
    status: model-labelled

- id: dirasat-fi-fiqh-al-lugha
  name:
    ar: دراسات في فقه اللغة
    en: Dirasat fi Fiqh al-Lugha
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 9998
      publisher: دار العلم للملايين
      year: 1379/1960
  review:
    status: model-labelled
