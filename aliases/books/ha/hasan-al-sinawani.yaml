- id: al-asl-al-jami
  name:
    ar: الأصل الجامع لإيضاح الدرر المنظومة في سلك جمع الجوامع
    en: al-Asl al-Jami
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 1469
      publisher: مطبعة النهضة
      place: تونس
      year: 1928 CE
      volumes: 2
  relations:
    commentary-on:
      - jam-al-jawami-al-subki
  ids:
    openiti: 1347HasanSinawani.AslJamic
  review:
    status: model-labelled
