- id: maraqi-al-suud
  name:
    ar: مراقي السعود
    en: Maraqi al-Su'ud
    translit: Marāqī al-suʻūd
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    full-title:
      - مراقي السعود لمبتغي الرقي والصعود
  note: Shamela has no separate copy, but has commentaries on it, such as Nashr al-Bunud.
  sources:
    - work: hadiyya
      at: 1/491
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nashr-al-bunud
  name:
    ar: نشر البنود على مراقي السعود
    en: Nashr al-Bunud
    translit: Nashr al-bunūd ʻalá Marāqī al-suʻūd
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - نشر البنود
  editions:
    - shamela: 20892
      publisher: مطبعة فضالة
      volumes: 2
  relations:
    commentary-on:
      - maraqi-al-suud
  ids:
    openiti: 1235IbnIbrahimShinqiti.NashrBunud
  sources:
    - work: kahhala
      at: 6/85
      for:
        - name
        - author
  review:
    status: model-labelled
