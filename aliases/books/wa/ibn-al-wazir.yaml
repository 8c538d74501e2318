- id: al-awasim-wa-al-qawasim
  name:
    ar: العواصم والقواصم في الذب عن سنة أبي القاسم
    en: al-Awasim wa al-Qawasim
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - العواصم والقواصم
  editions:
    - shamela: 29677
      editor: شعيب الأرنؤوط
      publisher: مؤسسة الرسالة
  ids:
    openiti: 0840IbnWazirYamani.CawasimWaQawasim
  review:
    status: model-labelled

- id: ithar-al-haqq
  name:
    ar: إيثار الحق على الخلق
    en: Ithar al-Haqq ala al-Khalq
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 5937
      publisher: دار الكتب العلمية
  ids:
    openiti: 0840IbnWazirYamani.ItharHaqq
  review:
    status: model-labelled

- id: al-rawd-al-basim
  name:
    ar: الروض الباسم في الذب عن سنة أبي القاسم
    en: al-Rawd al-Basim
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 36427
  relations:
    abridgement-of:
      - al-awasim-wa-al-qawasim
  ids:
    openiti: 0840IbnWazirYamani.RawdBasim
  review:
    status: model-labelled
