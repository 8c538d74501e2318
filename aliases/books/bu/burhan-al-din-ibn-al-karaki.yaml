- id: fayd-al-mawla-al-karim
  name:
    ar: فيض المولى الكريم على عبده إبراهيم
    en: Fayd al-Mawla al-Karim ala Abdihi Ibrahim
    translit: Fayḍ al-Mawlá al-karīm ʻalá ʻabdihi Ibrāhīm
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/25
      for:
        - author
  review:
    status: model-labelled
