- id: mahabbat-al-rasul-bayna-al-ittiba-wa-al-ibtida
  name:
    ar: محبة الرسول بين الاتباع والابتداع
    en: Mahabbat al-Rasul bayna al-Ittiba wa-l-Ibtida
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30862
  review:
    status: model-labelled
