- names:
    - الإيجاز في الفرائض
    - al-Ijaz fi al-Fara'id
  type: book
  ask:
    - al-ijaz-fi-al-faraid
    - al-ijaz-fi-al-faraid-al-shaykh-al-tusi
