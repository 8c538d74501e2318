- names:
    - الإحكام
    - al-Ihkam
    - al-Ahkam
  type: book
  ask:
    - al-ihkam-al-amidi
    - al-ihkam-ibn-hazm
    - ihkam-al-ahkam
    - al-ihkam-fi-tamyiz-al-fatawa
    - al-ahkam-abd-al-malik-ibn-habib

- names:
    - الإحكام في أصول الأحكام
    - al-Ihkam fi Usul al-Ahkam
  type: book
  ask:
    - al-ihkam-al-amidi
    - al-ihkam-ibn-hazm
