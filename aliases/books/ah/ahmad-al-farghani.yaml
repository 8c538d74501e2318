- id: jawami-ilm-al-nujum
  name:
    ar: جوامع علم النجوم
    en: Jawami Ilm al-Nujum
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-gloss:
      - Elements of Astronomy
  sources:
    - work: kahhala
      at: 2/145
      for:
        - author
  review:
    status: model-labelled

- id: al-kamil-fi-sanat-al-asturlab
  name:
    ar: الكامل في صنعة الأسطرلاب
    en: al-Kamil fi San'at al-Asturlab
    translit: al-Kāmil fī ṣanʻat al-asṭurlāb
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: fergani
      for:
        - name
        - author
  review:
    status: model-labelled
