- id: misbah-al-arib-fi-taqrib-al-ruwat
  name:
    ar: مصباح الأريب في تقريب الرواة الذين ليسوا في تقريب التهذيب
    en: Misbah al-Arib fi Taqrib al-Ruwat
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 17900
      publisher: مكتبة صنعاء الأثرية
      volumes: 4
  review:
    status: model-labelled
