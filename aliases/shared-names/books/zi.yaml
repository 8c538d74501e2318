- names:
    - زيج السند هند
    - Zij al-Sindhind
  type: book
  ask:
    - zij-al-sind-hind-al-kabir
    - zij-al-sindhind
