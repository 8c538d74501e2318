- id: bisharat-al-mahbub-bi-takfir-al-dhunub
  name:
    ar: بشارة المحبوب بتكفير الذنوب
    en: Bisharat al-Mahbub bi-Takfir al-Dhunub
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 10922
      editor: مجدي السيد إبراهيم
      publisher: مكتبة القرآن
      place: القاهرة
  ids:
    openiti: 0869IbnKhalilZaynDinQabuni.BisharatMahbub
  sources:
    - work: kahhala
      at: 5/137
      for:
        - author
    - work: zirikli
      at: القابوني
      for:
        - name
        - author
  review:
    status: model-labelled
