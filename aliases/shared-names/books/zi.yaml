- names:
    - زيج السند هند
  type: book
  ask:
    - zij-al-sind-hind-al-kabir
    - zij-al-sindhind
