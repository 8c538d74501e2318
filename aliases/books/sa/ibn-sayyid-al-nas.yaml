- id: uyun-al-athar
  name:
    ar: عيون الأثر في فنون المغازي والشمائل والسير
    en: Uyun al-Athar
    translit: ʻUyūn al-athar fī funūn al-maghāzī wa-al-shamāʼil wa-al-siyar
  genres:
    - sira
  prominence: 3
  aliases:
    short-title:
      - عيون الأثر
  editions:
    - shamela: 23653
  ids:
    openiti: 0734IbnSayyidNas.CuyunAthar
  review:
    status: model-labelled

- id: al-nafh-al-shadhi
  name:
    ar: النفح الشذي في شرح جامع الترمذي
    en: al-Nafh al-Shadhi
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - النفح الشذي
  editions:
    - shamela: 16599
      publisher: الصميعي
      canonical: true
      reason: The largest of the rows.
    - shamela: 7488
  relations:
    commentary-on:
      - sunan-al-tirmidhi
  ids:
    openiti: 0734IbnSayyidNas.NafhShadhi
  review:
    status: model-labelled
