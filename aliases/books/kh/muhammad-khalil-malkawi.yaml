- id: aqidat-al-tawhid-fi-al-quran-al-karim
  name:
    ar: عقيدة التوحيد في القرآن الكريم
    en: Aqidat al-Tawhid fi al-Qur'an al-Karim
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11282
      publisher: مكتبة دار الزمان
      year: 1405/1985
  review:
    status: model-labelled

- id: mukhtasar-izhar-al-haqq
  name:
    ar: مختصر إظهار الحق
    en: Mukhtasar Izhar al-Haqq
  role: abridger
  attributed_to:
    - rahmat-allah-al-kayranawi
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30945
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1415
      volumes: 1
  relations:
    abridgement-of:
      - izhar-al-haqq
  ids:
    openiti: 1308IbnKhalilHindiCuthmani.MukhtasarIzharHaqq
  disagreements:
    - about: author
      shamela: 30945
      reason: The catalogue files Malkawi's abridgement under the author of Izhar al-Haqq.
  review:
    status: model-labelled
