- id: manahij-al-ibad
  name:
    ar: مناهج العباد إلى المعاد
    en: Manahij al-Ibad ila al-Ma'ad
    translit: Manāhij al-ʻibād ilá al-maʻād
  language: fa
  genres:
    - general-fiqh
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/140
      for:
        - name
        - author
    - work: tdv
      at: fergani-saiduddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashariq-al-darari
  name:
    ar: مشارق الدراري
    en: Mashariq al-Darari
    translit: Mashāriq al-darārī
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/140
      for:
        - name
        - author
        - language
    - work: idah
      at: 2/484
      for:
        - name
        - author
        - language
    - work: tdv
      at: fergani-saiduddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntaha-al-madarik
  name:
    ar: منتهى المدارك
    en: Muntaha al-Madarik
    translit: Muntahá al-madārik
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1858
      for:
        - name
        - author
    - work: hadiyya
      at: 2/140
      for:
        - name
        - author
    - work: kahhala
      at: 8/307
      for:
        - name
        - author
  review:
    status: model-labelled
