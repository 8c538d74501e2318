- id: kashif-al-rumuz-wa-muzhir-al-kunuz
  name:
    ar: كاشف الرموز ومظهر الكنوز
    en: Kashif al-Rumuz wa-Muzhir al-Kunuz
    translit: Kāshif al-rumūz wa-muẓhir al-kunūz
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/581
      for:
        - name
        - author
    - work: kahhala
      at: 5/260
      for:
        - name
        - author
  review:
    status: model-labelled

- id: misbah-al-hawi-wa-miftah-al-fatawi
  name:
    ar: مصباح الحاوي ومفتاح الفتاوي
    en: Misbah al-Hawi wa-Miftah al-Fatawi
    translit: Miṣbāḥ al-Ḥāwī wa-miftāḥ al-fatāwī
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/581
      for:
        - name
        - author
    - work: kahhala
      at: 5/260
      for:
        - name
        - author
  review:
    status: model-labelled
