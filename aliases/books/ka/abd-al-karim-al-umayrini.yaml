- id: ahkam-al-saff-fi-al-salat
  name:
    ar: أحكام الصف في الصلاة
    en: Ahkam al-Saff fi al-Salat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 762
      publisher: دار الصميعي
      place: الرياض
      year: 1432/2011
  review:
    status: model-labelled

- id: al-ahkam-al-fiqhiyya-al-mutaalliqa-bi-al-ajza-al-zaida
  name:
    ar: الأحكام الفقهية المتعلقة بالأجزاء الزائدة والمنفصلة والمبتورة من جسم الإنسان
    en: al-Ahkam al-Fiqhiyya al-Muta'alliqa bi-l-Ajza al-Za'ida
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1039
  review:
    status: model-labelled

- id: qararit-abd-al-karim-al-umayrini
  name:
    ar: قراريط مسائل وأحكام وبدع الجنائز
    en: Qararit
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 757
      year: 1443/2021
  review:
    status: model-labelled
