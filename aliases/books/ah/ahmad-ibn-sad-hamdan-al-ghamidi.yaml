- id: athar-al-aqida-al-islamiyya-fi-tadamun-wa-wahdat-al-umma
  name:
    ar: أثر العقيدة الإسلامية في تضامن ووحدة الأمة الإسلامية
    en: Athar al-Aqida al-Islamiyya fi Tadamun wa-Wahdat al-Umma
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 12165
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1404/1984
  review:
    status: model-labelled

- id: al-wahda-al-islamiyya-ususuha-wa-wasail-tahqiqiha
  name:
    ar: الوحدة الإسلامية أسسها ووسائل تحقيقها
    en: al-Wahda al-Islamiyya Ususuha wa-Wasa'il Tahqiqiha
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 8990
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1405
  review:
    status: model-labelled
