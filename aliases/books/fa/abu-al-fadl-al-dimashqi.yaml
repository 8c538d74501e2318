- id: al-furuq-al-fiqhiyya-abu-al-fadl-al-dimashqi
  name:
    ar: الفروق الفقهية
    en: al-Furuq al-Fiqhiyya
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 20763
      editor: محمد أبو الأجفان وحمزة أبو فارس
      publisher: دار الحكمة
      place: طرابلس
      year: 2007 CE
  sources:
    - work: shamela
      at: "20763"
      for:
        - name
        - author
  review:
    status: model-labelled
