- names:
    - الأفعال
    - al-Af'al
  type: book
  ask:
    - al-afal-abu-uthman-al-saraqusti
    - al-afal-ibn-al-qatta-al-siqilli

- names:
    - Afat al-Lisan
  type: book
  ask:
    - afat-al-lisan-said-ibn-wahf-al-qahtani
    - afat-al-lisan-abu-faysal-al-badrani
