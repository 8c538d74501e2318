- names:
    - عيون المسائل
    - Uyun al-Masa'il
  type: book
  ask:
    - uyun-al-masail-al-samarqandi
    - uyun-al-masail-al-qadi-abd-al-wahhab
    - uyun-al-masail-li-al-farabi

- names:
    - عيون الشعر
    - Uyun al-Shi'r
  type: book
  ask:
    - uyun-al-shir
    - uyun-al-shir-ibn-qutayba
