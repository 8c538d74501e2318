- id: nataij-al-shayb-min-madh-wa-ayb
  name:
    ar: نتائج الشيب من مدح وعيب
    en: Nata'ij al-Shayb min Madh wa-Ayb
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 5/250
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-mazid-fi-kamal-al-murid
  name:
    ar: غاية المزيد في كمال المريد
    en: Ghayat al-Mazid fi Kamal al-Murid
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 5/250
      for:
        - name
        - author
  review:
    status: model-labelled
