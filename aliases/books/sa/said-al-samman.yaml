- id: al-rawd-al-nafih-fima-warada
  name:
    ar: الروض النافح فيما ورد على الفتح من المدائح
    en: al-Rawd al-Nafih fima Warada ala al-Fath min al-Mada'ih
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/393
      for:
        - author
    - work: idah
      at: 1/590
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manaih-al-afkar-fi-madaih-al-akhyar
  name:
    ar: منائح الأفكار في مدائح الأخيار
    en: Mana'ih al-Afkar fi Mada'ih al-Akhyar
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/393
      for:
        - name
        - author
    - work: idah
      at: 2/565
      for:
        - name
        - author
  review:
    status: model-labelled
