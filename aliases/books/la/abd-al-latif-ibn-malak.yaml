- id: mabariq-al-azhar
  name:
    ar: مبارق الأزهار في شرح مشارق الأنوار
    en: Mabariq al-Azhar fi Sharh Mashariq al-Anwar
    translit: Mabāriq al-azhār fī sharḥ Mashāriq al-anwār
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - mashariq-al-anwar-al-saghani
  ids:
    openiti: 0801CabdLatifIbnMalak.MabariqAzhar
  sources:
    - work: tdv
      at: ibn-melek
      for:
        - name
        - author
    - work: openiti
      at: 0801CabdLatifIbnMalak.MabariqAzhar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-manar-al-anwar-li-abd-al-latif-ibn-malak
  name:
    ar: شرح منار الأنوار لعبد اللطيف ابن ملك
    en: Sharh Manar al-Anwar li-Abd al-Latif Ibn Malak
    translit: Sharḥ Manār al-anwār li-ʻAbd al-Laṭīf Ibn Malak
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    commentary-on:
      - manar-al-anwar
  sources:
    - work: tdv
      at: ibn-melek
      for:
        - name
        - author
  review:
    status: model-labelled
