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
  ids:
    openiti: 0486AbuAsbaghGharnati.DiwanAhkamKubra
  review:
    status: model-labelled
