- id: al-hafiz-al-iraqi-wa-atharuhu-fi-al-sunna
  name:
    ar: الحافظ العراقي وأثره في السنة
    en: al-Hafiz al-Iraqi wa-Atharuhu fi al-Sunna
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 30167
  review:
    status: model-labelled

- id: kitabat-al-hadith-fi-ahd-al-nabi-wa-sahabatihi
  name:
    ar: كتابة الحديث في عهد النبي وصحابته وأثرها في حفظ السنة النبوية
    en: Kitabat al-Hadith fi Ahd al-Nabi wa-Sahabatihi
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 11347
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
      volumes: 1
  review:
    status: model-labelled
