- id: fayd-al-malik-al-allam
  name:
    ar: فيض الملك العلام لما اشتمل عليه النسك من الأحكام
    en: Fayd al-Malik al-Allam li-ma Ishtamala Alayhi al-Nusuk min al-Ahkam
    translit: Fayḍ al-Malik al-ʻAllām li-mā ishtamala ʻalayhi al-nusuk min al-aḥkām
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/361
      for:
        - name
        - author
    - work: idah
      at: 2/215
      for:
        - name
        - author
    - work: kahhala
      at: 10/80
      for:
        - name
        - author
  review:
    status: model-labelled
