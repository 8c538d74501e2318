- id: majmu-buldan-al-yaman-wa-qabailiha
  name:
    ar: مجموع بلدان اليمن وقبائلها
    en: Majmu Buldan al-Yaman wa-Qaba'iliha
    translit: Majmūʻ buldān al-Yaman wa-qabāʼilihā
  genres:
    - geography
  prominence: 1
  ids:
    openiti: 1380MuhammadAhmadHajari.MajmucBuldanYaman
  sources:
    - work: openiti
      at: 1380MuhammadAhmadHajari.MajmucBuldanYaman
      for:
        - name
        - author
  review:
    status: model-labelled
