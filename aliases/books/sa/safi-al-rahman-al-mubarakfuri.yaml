- id: al-rahiq-al-makhtum
  name:
    ar: الرحيق المختوم
    en: al-Rahiq al-Makhtum
    translit: al-Raḥīq al-makhtūm
  genres:
    - sira
  prominence: 5
  aliases:
    english-title:
      - The Sealed Nectar
  translations:
    - language: fr
      title: Le Nectar cacheté
    - language: de
      title: Der versiegelte Nektar
    - language: tr
      title: Peygamberimizin Hayatı ve Daveti
    - language: es
      title: El néctar sellado
  editions:
    - shamela: 9820
      publisher: دار الفكر
      place: بيروت
      year: 2002 CE
      canonical: true
      reason: The author's text without the additions of the other row.
    - shamela: 9900
      publisher: دار العصماء
      place: دمشق
      year: 1427/2007
  review:
    status: model-labelled

- id: minnat-al-munim
  name:
    ar: منة المنعم في شرح صحيح مسلم
    en: Minnat al-Mun'im
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - منة المنعم
  editions:
    - shamela: 149015
      publisher: دار السلام
      place: الرياض
      year: 1420/1999
      volumes: 4
  relations:
    commentary-on:
      - sahih-muslim
  review:
    status: model-labelled
