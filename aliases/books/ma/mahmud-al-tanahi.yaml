- id: al-mujaz-fi-maraji-al-tarajim
  name:
    ar: الموجز في مراجع التراجم والبلدان والمصنفات وتعريفات العلوم
    en: al-Mujaz fi Maraji al-Tarajim
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 9847
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1406/1985
      volumes: 1
  ids:
    openiti: 1419MahmudTanahi.MujizFiMarajic
  review:
    status: model-labelled

- id: maqalat-al-tanahi
  name:
    ar: مقالات الطناحي
    en: Maqalat al-Tanahi
  genres:
    - compendia
  prominence: 2
  aliases:
    full-title:
      - مقالات الطناحي صفحات في التراث والتراجم واللغة والأدب
  editions:
    - shamela: 148533
  ids:
    openiti: 1419MahmudTanahi.MaqalatTanahi
  review:
    status: model-labelled
