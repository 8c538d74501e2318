- id: al-amthal-zayd-ibn-rifaa
  name:
    ar: الأمثال
    en: al-Amthal
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 10533
      publisher: دار سعد الدين
      place: دمشق
      year: 1423
      volumes: 1
  ids:
    openiti: 0400ZaydIbnRifaca.Amthal
  sources:
    - work: shamela
      at: "10533"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawami-islah-al-mantiq
  name:
    ar: جوامع إصلاح المنطق
    en: Jawami Islah al-Mantiq
    translit: Jawāmiʻ Iṣlāḥ al-manṭiq
  genres:
    - philology
  prominence: 1
  relations:
    abridgement-of:
      - islah-al-mantiq
  sources:
    - work: kahhala
      at: 4/190
      for:
        - name
        - author
    - work: zirikli
      at: ابن رفاعة
      for:
        - name
        - author
  review:
    status: model-labelled
