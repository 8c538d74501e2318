- id: diwan-al-zahawi
  name:
    ar: ديوان الزهاوي
    en: Diwan al-Zahawi
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

- id: al-daf-al-amm-wa-l-zawahir-al-tabiiyya-wa-l-falakiyya
  name:
    ar: الدفع العام والظواهر الطبيعية والفلكية
    en: al-Daf al-Amm wa-l-Zawahir al-Tabi'iyya wa-l-Falakiyya
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 3/159
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fajr-al-sadiq
  name:
    ar: الفجر الصادق في الرد على منكري التوسل والكرامات والخوارق
    en: al-Fajr al-Sadiq fi al-Radd ala Munkiri al-Tawassul wa-l-Karamat wa-l-Khawariq
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 3/159
      for:
        - author
  review:
    status: model-labelled
