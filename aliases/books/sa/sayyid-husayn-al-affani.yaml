- id: alam-wa-aqzam-fi-mizan-al-islam
  name:
    ar: أعلام وأقزام في ميزان الإسلام
    en: A'lam wa-Aqzam fi Mizan al-Islam
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 6523
      publisher: دار ماجد عسيري
      place: جدة
      year: 1424/2004
      volumes: 2
  review:
    status: model-labelled

- id: durus-al-shaykh-sayyid-husayn-al-affani
  name:
    ar: دروس الشيخ سيد حسين العفاني
    en: Durus al-Shaykh Sayyid Husayn al-Affani
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 36323
  review:
    status: model-labelled

- id: nida-al-rayyan-fi-fiqh-al-sawm
  name:
    ar: نداء الريان في فقه الصوم وفضل رمضان
    en: Nida al-Rayyan fi Fiqh al-Sawm
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 22886
  review:
    status: model-labelled

- id: wa-muhammadah-sayyid-husayn-al-affani
  name:
    ar: وا محمداه إن شانئك هو الأبتر
    en: Wa Muhammadah
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 96964
      publisher: دار العفاني
      year: 1427/2006
      volumes: 4
  review:
    status: model-labelled
