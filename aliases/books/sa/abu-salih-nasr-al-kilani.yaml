- id: irshad-al-mubtadiin-abu-salih-nasr-al-kilani
  name:
    ar: إرشاد المبتدئين لأبي صالح نصر الكيلاني
    en: Irshad al-Mubtadi'in li-Abi Salih Nasr al-Kilani
  genres:
    - hanbali-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/90
      for:
        - name
        - author
    - work: hadiyya
      at: 2/491
      for:
        - name
        - author
    - work: idah
      at: 1/63
      for:
        - name
        - author
  review:
    status: model-labelled
