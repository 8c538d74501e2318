- id: diwan-al-ahkam-al-kubra
  name:
    ar: ديوان الأحكام الكبرى
    en: Diwan al-Ahkam al-Kubra
  genres:
    - maliki-fiqh
    - fatwas
  prominence: 2
  aliases:
    popular-name:
      - الإعلام بنوازل الأحكام وقطر من سير الحكام
      - نوازل ابن سهل
  editions:
    - shamela: 14593
      editor: يحيي مراد
      publisher: دار الحديث
      place: القاهرة
      year: 1428/2007
  ids:
    openiti: 0486AbuAsbaghGharnati.DiwanAhkamKubra
  sources:
    - work: kahhala
      at: 8/25
      for:
        - author
  review:
    status: model-labelled
