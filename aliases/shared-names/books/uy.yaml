- names:
    - عيون المسائل
    - Uyun al-Masa'il
  type: book
  ask:
    - uyun-al-masail-al-samarqandi
    - uyun-al-masail-al-qadi-abd-al-wahhab

- names:
    - عيون الشعر
    - Uyun al-Shi'r
  type: book
  ask:
    - uyun-al-shir
    - uyun-al-shir-ibn-qutayba
