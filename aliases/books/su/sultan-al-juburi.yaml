- id: al-qawl-al-mubin-fi-al-takbir-sunnat-al-makkiyyin
  name:
    ar: القول المبين في التكبير سنة المكيين
    en: al-Qawl al-Mubin fi al-Takbir Sunnat al-Makkiyyin
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 4/238
      for:
        - name
        - author
  review:
    status: model-labelled
