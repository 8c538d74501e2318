- names:
    - عيون المسائل
    - Uyun al-Masa'il
  type: book
  ask:
    - uyun-al-masail-al-samarqandi
    - uyun-al-masail-al-qadi-abd-al-wahhab
