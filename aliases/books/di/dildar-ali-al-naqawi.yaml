- id: muntaha-al-afkar
  name:
    ar: منتهى الأفكار في أصول الفقه
    en: Muntaha al-Afkar fi Usul al-Fiqh
    translit: Muntahá al-afkār fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 4/145
      for:
        - name
        - author
    - work: tdv
      at: dildar-ali
      for:
        - name
        - author
  review:
    status: model-labelled
