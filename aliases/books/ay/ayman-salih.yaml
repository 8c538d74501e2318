- id: athar-talil-al-nass-ala-dalalatihi
  name:
    ar: أثر تعليل النص على دلالته
    en: Athar Ta'lil al-Nass ala Dalalatihi
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 353
      publisher: دار المعالي
      place: عمّان
      year: 1420/1999
  review:
    status: model-labelled

- id: al-awamil-al-muaththira-fi-nawt-al-hukm
  name:
    ar: العوامل المؤثرة في نوط الحكم بالمظنة أو بالحكمة
    en: al-Awamil al-Mu'aththira fi Nawt al-Hukm
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 1106
  review:
    status: model-labelled
