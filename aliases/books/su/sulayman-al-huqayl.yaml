- id: al-amr-bi-al-maruf-wa-al-nahy-an-al-munkar-fi-daw-al-kitab-wa-al-sunna
  name:
    ar: الأمر بالمعروف والنهي عن المنكر في ضوء الكتاب والسنة
    en: al-Amr bi-l-Ma'ruf wa-l-Nahy an al-Munkar fi Daw al-Kitab wa-l-Sunna
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 30911
      year: 1417/1996
      volumes: 1
  review:
    status: model-labelled

- id: hayat-al-shaykh-muhammad-ibn-abd-al-wahhab
  name:
    ar: حياة الشيخ محمد بن عبد الوهاب وحقيقة دعوته
    en: Hayat al-Shaykh Muhammad ibn Abd al-Wahhab
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 11171
      year: 1419/1999
  review:
    status: model-labelled

- id: mutatallabat-al-muhafaza-ala-nimat-al-amn
  name:
    ar: متطلبات المحافظة على نعمة الأمن والاستقرار
    en: Mutatallabat al-Muhafaza ala Ni'mat al-Amn
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 31566
      year: 1418/1997
      volumes: 1
  review:
    status: model-labelled
