- id: al-fadih-li-madhhab-al-shia-al-imamiyya
  name:
    ar: الفاضح لمذهب الشيعة الإمامية
    en: al-Fadih li-Madhhab al-Shi'a al-Imamiyya
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 36423
  review:
    status: model-labelled
