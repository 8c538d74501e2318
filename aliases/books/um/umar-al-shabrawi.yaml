- id: irshad-al-muridin-fi-marifat-kalam-al-arifin
  name:
    ar: إرشاد المريدين في معرفة كلام العارفين
    en: Irshad al-Muridin fi Ma'rifat Kalam al-Arifin
    translit: Irshād al-murīdīn fī maʻrifat kalām al-ʻārifīn
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/801
      for:
        - name
        - author
    - work: idah
      at: 1/63
      for:
        - author
      says:
        name: ارشاد المريد في معرفة كلام العارفين
    - work: kahhala
      at: 7/280
      for:
        - name
        - author
  review:
    status: model-labelled
