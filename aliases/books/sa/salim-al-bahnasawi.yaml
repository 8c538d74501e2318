- id: al-sunna-al-muftara-alayha
  name:
    ar: السنة المفترى عليها
    en: al-Sunna al-Muftara Alayha
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 95845
      publisher: دار الوفاء
      place: القاهرة
      year: 1409/1989
  review:
    status: model-labelled

- id: tahafut-al-almaniyya-fi-al-sihafa-al-arabiyya
  name:
    ar: تهافت العلمانية في الصحافة العربية
    en: Tahafut al-Almaniyya fi al-Sihafa al-Arabiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 122393
      publisher: دار الوفاء
      place: المنصورة
      year: 1410/1990
  review:
    status: model-labelled
