- id: sahih-fiqh-al-sunna
  name:
    ar: صحيح فقه السنة وأدلته وتوضيح مذاهب الأئمة
    en: Sahih Fiqh al-Sunna
    translit: Ṣaḥīḥ fiqh al-sunnah wa-adillatuhu wa-tawḍīḥ madhāhib al-aʼimmah
  genres:
    - general-fiqh
  prominence: 3
  aliases:
    short-title:
      - صحيح فقه السنة
  translations:
    - language: id
      title: Shahih Fikih Sunnah
  editions:
    - shamela: 13619
      publisher: المكتبة التوفيقية
      place: القاهرة
      year: 2003 CE
      volumes: 4
  review:
    status: model-labelled
