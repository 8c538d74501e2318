- id: diwan-tufayl-al-ghanawi
  name:
    ar: ديوان طفيل الغنوي
    en: Diwan Tufayl al-Ghanawi
    translit: Dīwān Ṭufayl al-Ghanawī
  genres:
    - poetry
  prominence: 1
  sources:
    - work: openiti
      at: 0001TufaylGhanawi.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
