- id: al-zahra-ibn-dawud
  name:
    ar: الزهرة
    en: al-Zahra
  genres:
    - literature
    - poetry
  prominence: 2
  aliases:
    english-gloss:
      - The Book of the Flower
  editions:
    - shamela: 738
  ids:
    openiti: 0297IbnDawudZahiri.Zahra
  sources:
    - work: kashf
      at: 2/1423
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wusul-ila-marifat-al-usul
  name:
    ar: الوصول إلى معرفة الأصول
    en: al-Wusul ila Ma'rifat al-Usul
    translit: al-Wuṣūl ilá maʻrifat al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/2014
      for:
        - name
        - author
    - work: hadiyya
      at: 2/23
      for:
        - name
        - author
    - work: kahhala
      at: 9/296
      for:
        - name
        - author
  review:
    status: model-labelled
