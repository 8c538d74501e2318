- id: al-zubad
  name:
    ar: الزبد في الفقه الشافعي
    en: al-Zubad
    translit: al-Zubad fī al-fiqh al-Shāfiʻī
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - الزبد
    popular-name:
      - صفوة الزبد
      - متن الزبد
      - زبد ابن رسلان
  editions:
    - shamela: 22364
      publisher: دار المعرفة
  ids:
    openiti: 0844IbnHusaynIbnRaslanRamli.ZubadFiFiqh
  review:
    status: model-labelled

- id: sharh-sunan-abi-dawud-ibn-raslan
  name:
    ar: شرح سنن أبي داود لابن رسلان
    en: Sharh Sunan Abi Dawud li-Ibn Raslan
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 131521
  relations:
    commentary-on:
      - sunan-abi-dawud
  ids:
    openiti: 0844IbnHusaynIbnRaslanRamli.SharhSunanAbiDawud
  review:
    status: model-labelled
