- id: al-jami-fi-ahkam-sifat-al-salat
  name:
    ar: الجامع في أحكام صفة الصلاة
    en: al-Jami fi Ahkam Sifat al-Salat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17680
      year: 1441
      volumes: 4
  review:
    status: model-labelled

- id: al-muamalat-al-maliyya-asala-wa-muasara
  name:
    ar: المعاملات المالية أصالة ومعاصرة
    en: al-Mu'amalat al-Maliyya Asala wa-Mu'asara
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 14474
      year: 1432
      volumes: 20
  review:
    status: model-labelled

- id: mawsuat-ahkam-al-salawat-al-khams
  name:
    ar: موسوعة أحكام الصلوات الخمس
    en: Mawsu'at Ahkam al-Salawat al-Khams
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 30064
  review:
    status: model-labelled

- id: mawsuat-ahkam-al-tahara
  name:
    ar: موسوعة أحكام الطهارة
    en: Mawsu'at Ahkam al-Tahara
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 157
      year: 1436
      volumes: 10
      canonical: true
      reason: The third edition, the later of the two.
    - shamela: 17126
      publisher: مكتبة الرشد
      place: الرياض
      year: 1426/2005
      volumes: 13
  review:
    status: model-labelled
