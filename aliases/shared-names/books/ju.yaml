- names:
    - الجمل في النحو
    - al-Jumal fi al-Nahw
  type: book
  ask:
    - al-jumal-al-zajjaji
    - al-jumal-fi-al-nahw-al-khalil
    - al-jumal-fi-al-nahw-li-abd-al-qahir-al-jurjani
    - al-jumal-fi-al-nahw-li-ibn-khalawayh

- names:
    - جزء أبي عروبة الحراني
  type: book
  ask:
    - juz-abi-aruba-bi-riwayat-al-antaki
    - ahadith-abi-aruba-al-harrani
