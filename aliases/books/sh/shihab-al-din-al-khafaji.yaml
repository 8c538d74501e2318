- id: hashiyat-al-shihab
  name:
    ar: حاشية الشهاب على تفسير البيضاوي
    en: Hashiyat al-Shihab ala Tafsir al-Baydawi
    translit: Ḥāshiyat al-Shihāb ʻalá Tafsīr al-Bayḍāwī
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - حاشية الشهاب
    full-title:
      - عناية القاضي وكفاية الراضي
  editions:
    - shamela: 1535
      publisher: دار صادر
  relations:
    gloss-on:
      - tafsir-al-baydawi
  ids:
    openiti: 1069ShihabDinKhafaji.HashiyaCalaTafsirBaydawi
  review:
    status: model-labelled

- id: nasim-al-riyad
  name:
    ar: نسيم الرياض في شرح شفاء القاضي عياض
    en: Nasim al-Riyad
  genres:
    - sira
  prominence: 2
  aliases:
    short-title:
      - نسيم الرياض
  relations:
    commentary-on:
      - al-shifa-qadi-iyad
  review:
    status: model-labelled

- id: rayhanat-al-alibba
  name:
    ar: ريحانة الألبا وزهرة الحياة الدنيا
    en: Rayhanat al-Alibba
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - ريحانة الألبا
  editions:
    - shamela: 1522
      editor: عبد الفتاح محمد الحلو
      publisher: مطبعة عيسى البابي الحلبي وشركاه
  ids:
    openiti: 1069ShihabDinKhafaji.RayhanatAlibba
  review:
    status: model-labelled

- id: sharh-durrat-al-ghawwas
  name:
    ar: شرح درة الغواص
    en: Sharh Durrat al-Ghawwas
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 29600
  relations:
    commentary-on:
      - durrat-al-ghawwas
  ids:
    openiti: 1069ShihabDinKhafaji.SharhDurratGhawwas
  review:
    status: model-labelled
