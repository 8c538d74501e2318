- id: kalila-wa-dimna
  name:
    ar: كليلة ودمنة
    en: Kalila wa Dimna
  genres:
    - literature
  prominence: 5
  aliases:
    english-title:
      - Kalilah and Dimnah
      - The Fables of Bidpai
  editions:
    - shamela: 26537
  note: Translated and adapted from a Middle Persian version of Indian fables.
  review:
    status: model-labelled

- id: al-adab-al-kabir
  name:
    ar: الأدب الصغير والأدب الكبير
    en: al-Adab al-Saghir wa al-Adab al-Kabir
  genres:
    - literature
  prominence: 3
  aliases:
    short-title:
      - الأدب الكبير
    popular-name:
      - الأدب الكبير والأدب الصغير
  editions:
    - shamela: 7528
  note: Two treatises that are usually printed together.
  review:
    status: model-labelled

- id: al-adab-al-saghir
  name:
    ar: الأدب الصغير
    en: al-Adab al-Saghir
  genres:
    - literature
  prominence: 3
  editions:
    - shamela: 37540
  review:
    status: model-labelled
