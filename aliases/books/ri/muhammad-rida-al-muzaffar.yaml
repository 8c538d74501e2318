- id: aqaid-al-imamiyya
  name:
    ar: عقائد الإمامية
    en: Aqa'id al-Imamiyya
    translit: ʻAqāʼid al-Imāmīyah
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - The Faith of Shi'a Islam
  review:
    status: model-labelled

- id: mantiq-al-muzaffar
  name:
    ar: منطق المظفر
    en: Mantiq al-Muzaffar
    translit: Manṭiq al-Muẓaffar
  genres:
    - logic
  prominence: 3
  review:
    status: model-labelled

- id: usul-al-fiqh-li-al-muzaffar
  name:
    ar: أصول الفقه
    en: Usul al-Fiqh
    translit: Uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    popular-name:
      - أصول الفقه للمظفر
  review:
    status: model-labelled
