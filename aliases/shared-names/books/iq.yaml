- names:
    - الإقناع
    - al-Iqna
  type: book
  ask:
    - al-iqna-al-hajjawi
    - al-iqna-al-shirbini
    - al-iqna-ibn-al-mundhir
    - al-iqna-fi-masail-al-ijma
    - al-iqna-al-mawardi
    - al-iqna-fi-al-qiraat-al-sab

- names:
    - الاقتصاد في الاعتقاد
    - al-Iqtisad fi al-I'tiqad
  type: book
  default: al-iqtisad-fi-al-itiqad-al-ghazali
  others:
    - al-iqtisad-fi-al-itiqad-al-maqdisi
  reason: Al-Ghazali's is the well-known book of this title; al-Maqdisi's is cited with his name.
