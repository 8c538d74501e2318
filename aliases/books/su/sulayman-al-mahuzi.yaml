- id: azhar-al-riyad-li-al-mahuzi
  name:
    ar: أزهار الرياض للماحوزي
    en: Azhar al-Riyad li-l-Mahuzi
    translit: Azhār al-riyāḍ lil-Māḥūzī
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/405
      for:
        - name
        - author
    - work: idah
      at: 1/66
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-qasidin
  name:
    ar: هداية القاصدين إلى عقائد الدين
    en: Hidayat al-Qasidin ila Aqa'id al-Din
    translit: Hidāyat al-qāṣidīn ilá ʻaqāʼid al-dīn
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/405
      for:
        - name
        - author
    - work: idah
      at: 2/721
      for:
        - name
        - author
    - work: kahhala
      at: 4/267
      for:
        - name
        - author
  review:
    status: model-labelled
