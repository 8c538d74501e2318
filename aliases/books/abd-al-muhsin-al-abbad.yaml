- id: sharh-sunan-abi-dawud-al-abbad
  name:
    ar: شرح سنن أبي داود للعباد
    en: Sharh Sunan Abi Dawud lil-Abbad
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 37052
  relations:
    commentary-on:
      - sunan-abi-dawud
  review:
    status: model-labelled

- id: sharh-al-arbain-al-abbad
  name:
    ar: شرح الأربعين النووية للعباد
    en: Sharh al-Arba'in al-Nawawiyya lil-Abbad
  genres:
    - hadith-commentary
  prominence: 1
  aliases:
    short-title:
      - شرح الأربعين النووية
  editions:
    - shamela: 36944
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  review:
    status: model-labelled
