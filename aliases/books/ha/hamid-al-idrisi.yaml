- id: al-fadih-li-madhhab-al-shia-al-imamiyya
  name:
    ar: الفاضح لمذهب الشيعة الإمامية
    en: al-Fadih li-Madhhab al-Shi'a al-Imamiyya
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 36423
      publisher: مكتبة الرضوان
      year: 1428/2007
      volumes: 1
  review:
    status: model-labelled
