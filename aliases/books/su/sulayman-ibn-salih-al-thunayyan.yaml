- id: al-ahadith-al-warida-fi-al-buyu-al-manhi-anha
  name:
    ar: الأحاديث الواردة في البيوع المنهي عنها
    en: al-Ahadith al-Warida fi al-Buyu al-Manhi anha
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 7267
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423/2002
      volumes: 2
  review:
    status: model-labelled
