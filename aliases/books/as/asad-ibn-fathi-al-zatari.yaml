- id: al-athar-al-warida-an-al-salaf-fi-al-aqida
  name:
    ar: الآثار الواردة عن السلف في العقيدة من خلال كتب المسائل المروية عن الإمام أحمد
    en: al-Athar al-Warida an al-Salaf fi al-Aqida
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 585
      publisher: مكتبة المعارف
      place: الرياض
      year: 1431/2010
      volumes: 2
  review:
    status: model-labelled
