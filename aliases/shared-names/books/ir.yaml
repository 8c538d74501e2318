- names:
    - الإرشاد
    - al-Irshad
  type: book
  ask:
    - al-irshad-al-juwayni
    - al-irshad-al-mufid
    - al-irshad-al-khalili

- names:
    - إعراب القرآن
    - I'rab al-Quran
  type: book
  ask:
    - irab-al-quran-al-nahhas
    - irab-al-quran-al-mansub-li-al-zajjaj
    - irab-al-quran-qiwam-al-sunna-al-asbahani
