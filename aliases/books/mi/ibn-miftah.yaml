- id: sharh-al-azhar
  name:
    ar: شرح الأزهار
    en: Sharh al-Azhar
    translit: Sharḥ al-Azhār
  genres:
    - zaydi-fiqh
  prominence: 3
  aliases:
    popular-name:
      - المنتزع المختار من الغيث المدرار
  relations:
    commentary-on:
      - al-azhar-fi-fiqh-al-aimma
  ids:
    openiti: 0877IbnMiftah.SharhAzhar
  sources:
    - work: kahhala
      at: 6/104
      for:
        - author
  review:
    status: model-labelled
