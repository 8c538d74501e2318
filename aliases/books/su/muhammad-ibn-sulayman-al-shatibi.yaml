- id: al-maslak-al-qarib
  name:
    ar: المسلك القريب في ترتيب الغريب
    en: al-Maslak al-Qarib fi Tartib al-Gharib
    translit: al-Maslak al-qarīb fī tartīb al-gharīb
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/129
      for:
        - name
        - author
    - work: idah
      at: 2/480
      for:
        - name
        - author
    - work: kahhala
      at: 10/55
      for:
        - name
        - author
    - work: tdv
      at: satibi-muhammed-b-suleyman
      for:
        - name
        - author
  review:
    status: model-labelled
