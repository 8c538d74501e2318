- id: ifadat-al-anam
  name:
    ar: إفادة الأنام بذكر أخبار بلد الله الحرام
    en: Ifadat al-Anam bi-Dhikr Akhbar Balad Allah al-Haram
    translit: Ifādat al-anām bi-dhikr akhbār balad Allāh al-ḥarām
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 6/135
      for:
        - name
        - author
  review:
    status: model-labelled
