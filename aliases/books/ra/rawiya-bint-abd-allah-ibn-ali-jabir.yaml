- id: al-mustalahat-al-hadithiyya-bayna-al-ittifaq-wa-al-iftiraq
  name:
    ar: المصطلحات الحديثية بين الاتفاق والافتراق
    en: al-Mustalahat al-Hadithiyya bayna al-Ittifaq wa-l-Iftiraq
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 142182
  review:
    status: model-labelled
