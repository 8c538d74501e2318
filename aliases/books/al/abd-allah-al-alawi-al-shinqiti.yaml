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

- id: rawdat-al-nisrin-fi-al-salat-wa-al-salam-ala-sayyid-al-mursalin
  name:
    ar: روضة النسرين في الصلاة والسلام على سيد المرسلين
    en: Rawdat al-Nisrin fi al-Salat wa-l-Salam ala Sayyid al-Mursalin
    translit: Rawḍat al-nisrīn fī al-ṣalāh wa-al-salām ʻalá sayyid al-mursalīn
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/491
      for:
        - name
        - author
    - work: idah
      at: 1/597
      for:
        - name
        - author
    - work: kahhala
      at: 6/18
      for:
        - name
        - author
  review:
    status: model-labelled
