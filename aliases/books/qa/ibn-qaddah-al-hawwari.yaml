- id: al-masail-al-fiqhiyya
  name:
    ar: المسائل الفقهية
    en: al-Masa'il al-Fiqhiyya
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 6255
      editor: محمد بن الهادي أبو الأجفان
      publisher: مركز المصطفى للدراسات الإسلامية
      year: 1996 CE
  ids:
    openiti: 0734IbnQaddahHawari.MasailFiqhiyya
  sources:
    - work: openiti
      at: 0734IbnQaddahHawari.MasailFiqhiyya
      for:
        - author
    - work: shamela
      at: "6255"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mulhaq-fatawa-li-ibn-qaddah
  name:
    ar: ملحق فتاوى لابن قداح لم تتضمنها مسائله
    en: Mulhaq Fatawa li-Ibn Qaddah
  genres:
    - fatwas
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 6256
      editor: محمد بن الهادي أبو الأجفان
      publisher: مركز المصطفى للدراسات الإسلامية
      year: 1996 CE
  ids:
    openiti: 0734IbnQaddahHawari.MulhaqFatawa
  sources:
    - work: openiti
      at: 0734IbnQaddahHawari.MulhaqFatawa
      for:
        - author
    - work: shamela
      at: "6256"
      for:
        - name
        - author
  review:
    status: model-labelled
