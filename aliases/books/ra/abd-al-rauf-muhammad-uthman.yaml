- id: mahabbat-al-rasul-bayna-al-ittiba-wa-al-ibtida
  name:
    ar: محبة الرسول بين الاتباع والابتداع
    en: Mahabbat al-Rasul bayna al-Ittiba wa-l-Ibtida
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30862
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      place: الرياض
      year: 1414
  review:
    status: model-labelled
