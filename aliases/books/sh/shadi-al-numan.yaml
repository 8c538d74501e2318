- id: al-jami-li-kutub-al-duafa-wa-al-matrukin
  name:
    ar: الجامع لكتب الضعفاء والمتروكين والكذابين
    en: al-Jami li-Kutub al-Du'afa wa-l-Matrukin
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 10438
      publisher: مركز النعمان للبحوث والدراسات الإسلامية وتحقيق التراث والترجمة
      place: صنعاء
      year: 1435/2014
      volumes: 18
  review:
    status: model-labelled
