- id: asma-rijal-al-bukhari-abd-al-muti-bakathir
  name:
    ar: أسماء رجال البخاري لعبد المعطي باكثير
    en: Asma Rijal al-Bukhari li-Abd al-Mu'ti Bakathir
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 6/176
      for:
        - name
        - author
    - work: hadiyya
      at: 1/622
      for:
        - name
        - author
    - work: idah
      at: 1/80
      for:
        - name
        - author
  review:
    status: model-labelled
