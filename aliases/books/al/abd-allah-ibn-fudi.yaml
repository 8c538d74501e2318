- id: diya-al-tawil
  name:
    ar: ضياء التأويل في معاني التنزيل
    en: Diya al-Ta'wil
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - ضياء التأويل
  review:
    status: model-labelled

- id: tazyin-al-waraqat
  name:
    ar: تزيين الورقات
    en: Tazyin al-Waraqat
  genres:
    - history
    - poetry
  prominence: 2
  review:
    status: model-labelled

- id: diya-al-hukkam
  name:
    ar: ضياء الحكام
    en: Diya al-Hukkam
  genres:
    - governance
  prominence: 2
  review:
    status: model-labelled

- id: misbah-al-rawi
  name:
    ar: مصباح الراوي
    en: Misbah al-Rawi
    translit: Miṣbāḥ al-rāwī
  genres:
    - hadith-sciences
  prominence: 2
  ids:
    openiti: 1245CabdAllahIbnFudi.ManzumatMisbahRawi
  sources:
    - work: openiti
      at: 1245CabdAllahIbnFudi.ManzumatMisbahRawi
      for:
        - name
        - author
  review:
    status: model-labelled
