- id: al-adwiya-al-mufrada-li-abi-jafar-al-ghafiqi
  name:
    ar: الأدوية المفردة لأبي جعفر الغافقي
    en: al-Adwiya al-Mufrada li-Abi Ja'far al-Ghafiqi
    translit: al-Adwiyah al-mufradah li-Abī Jaʻfar al-Ghāfiqī
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kahhala
      at: 2/142
      for:
        - name
        - author
    - work: tdv
      at: gafiki-ahmed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled
