- names:
    - الجمل في النحو
    - al-Jumal fi al-Nahw
  type: book
  ask:
    - al-jumal-al-zajjaji
    - al-jumal-fi-al-nahw-al-khalil

- names:
    - جزء أبي عروبة الحراني
  type: book
  ask:
    - juz-abi-aruba-bi-riwayat-al-antaki
    - ahadith-abi-aruba-al-harrani
