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

- id: al-nasiha-li-al-hurr-wa-al-abd
  name:
    ar: النصيحة للحر والعبد باجتناب الشطرنج والنرد
    en: al-Nasiha li-l-Hurr wa-l-Abd bi-Ijtinab al-Shatranj wa-l-Nard
    translit: al-Naṣīḥah lil-ḥurr wa-al-ʻabd bi-ijtināb al-shaṭranj wa-al-nard
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/532
      for:
        - name
        - author
    - work: idah
      at: 2/654
      for:
        - name
        - author
    - work: kahhala
      at: 5/137
      for:
        - name
        - author
  review:
    status: model-labelled
